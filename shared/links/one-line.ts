/** One line of text, which cannot turn the text around it back to front. */
export const oneLine = (text = ''): string =>
  text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();
