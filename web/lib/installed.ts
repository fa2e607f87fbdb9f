export const STANDALONE = '(display-mode: standalone)';

/** On an iPhone's home screen the media query can be false. */
export const isInstalled = (): boolean =>
  matchMedia(STANDALONE).matches || (navigator as { standalone?: boolean }).standalone === true;
