/** Keeps text in a right-to-left script from turning the sentence around it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;
