/**
 * Whether this is `/embed/`, the game alone in another site's frame. The build makes it a constant in each page,
 * so what only one of them does weighs nothing in the other's first download.
 */
export const isEmbedded: boolean = globalThis.location?.pathname.startsWith('/embed/');

/** A sandbox without `allow-same-origin` leaves the frame no origin, and the API answers only its own. */
export const isCutOff = (): boolean => globalThis.origin === 'null';
