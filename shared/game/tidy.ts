// Wide characters are escaped, since one in the worker's script would double the memory that the script takes.

/** Most text is words of common Latin or Cyrillic letters, which need none of Unicode's slow tables. */
const PLAIN = /^[\w\xc0-\u017e\u0400-\u045f]+(?: [\w\xc0-\u017e\u0400-\u045f]+)*$/;

/** Drops invisible characters and stray spaces, and straightens apostrophes. Keeps case and accents. */
export function tidy(text: string): string {
  if (PLAIN.test(text)) return text;
  // No letter has more than a few accents, and normalising thousands in a row takes quadratic time.
  return text
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .normalize('NFC')
    .replace(/[\p{Cf}\p{M}]/gu, '')
    .replace(/[\u2018\u2019\u02bc]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}
