import { isEmbedded } from './embedded.ts';

export const STANDALONE = '(display-mode: standalone)';

/** On an iPhone's home screen the media query can be false. In a frame it speaks of the host. */
export const isInstalled = (): boolean =>
  !isEmbedded &&
  (matchMedia(STANDALONE).matches || (navigator as { standalone?: boolean }).standalone === true);
