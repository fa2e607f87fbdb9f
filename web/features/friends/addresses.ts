// Each takes a made link's short id, so that no address holds an answer.
export const madeHref = (id: string): string => `#/made/${id}`;

export const classHref = (id: string): string => `#/class/${id}`;

/** The form of a new round, filled in from one that was made here: all its entries, or these, from 1. */
export const againHref = (id: string, entries: readonly number[] = []): string =>
  [`#/round/from/${id}`, entries.join('.')].filter(Boolean).join('/');
