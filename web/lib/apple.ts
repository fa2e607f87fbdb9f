/** An iPad calls itself a Mac. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);

/** Every browser on iOS is Safari underneath. On a Mac, the others name no "Version". */
export const isSafari = (): boolean => isIos() || /Macintosh.* Version\//.test(navigator.userAgent);
