// A word set is words of one length, sorted and joined with nothing between them.
// One string is far smaller in memory than an array of them.

export function hasWord(set: string, word: string): boolean {
  let low = 0;
  let high = set.length / word.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = set.slice(middle * word.length, (middle + 1) * word.length);
    if (found === word) return true;
    if (found < word) low = middle + 1;
    else high = middle;
  }
  return false;
}

/** Longer words share a file: they share so many beginnings that it halves their size. */
const LONG = 9;

/** The name of the app's file that has the guesses of this length. */
export const guessFileOf = (length: number): string => `guesses-${length < LONG ? length : 'long'}.txt`;

// Such a file is packed. Gzip looks back only 32 kB, so the endings that many stems share, such as a verb's
// conjugation, are written just once.
//
// Each line up to an empty one is a list of endings. Each line after it has the words that begin with one letter,
// so that looking one up reads little. A line is a run of entries, each made of:
// - a capital, for how many letters to drop from the entry before, which the first entry lacks;
// - the letters to add;
// - perhaps the number of a line, from 0. The entry is then no word, but the stem of every ending on that line.

/** `A`. Digits come before it, and the letters of folded words after `Z`. */
export const DROP_NONE = 65;
const AFTER_CAPITALS = DROP_NONE + 26;
/** The character code of the digit 0. */
export const ZERO = 33;
export const BASE = DROP_NONE - ZERO;

/** The word set of those that have this length. Given a word that is `sought`, it skips those that cannot be it. */
export function unpackWords(packed: string, length: number, sought?: string): string {
  const lines = packed.split('\n');
  const known = new Map<number, string[]>();

  function endingsOn(number: number, size: number): string[] {
    const key = size * lines.length + number;
    if (!known.has(key)) known.set(key, read(lines[number] as string, size));
    return known.get(key) as string[];
  }

  function read(line: string, size: number, wanted?: string): string[] {
    const found: string[] = [];
    let word = '';
    let letters = 0;
    // An entry that keeps more letters than this is too long, or keeps a wrong one, and is not spelled out.
    let right = size;
    for (let at = 0; at < line.length; ) {
      const kept = at === 0 ? 0 : letters - (line.charCodeAt(at++) - DROP_NONE);
      const start = at;
      // Reading past the end would be harmless, but makes the whole loop slower.
      while (at < line.length && line.charCodeAt(at) >= AFTER_CAPITALS) at++;
      const end = at;
      letters = kept + end - start;
      let number = -1;
      while (at < line.length && line.charCodeAt(at) < DROP_NONE)
        number = Math.max(number, 0) * BASE + line.charCodeAt(at++) - ZERO;
      if (kept > right) continue;
      word = word.slice(0, kept) + line.slice(start, end);
      if (wanted) {
        for (right = kept; right < letters && word[right] === wanted[right]; ) right++;
        if (right < letters) continue;
      }
      if (number < 0) {
        if (word.length === size) found.push(word);
      } else if (word.length < size) {
        for (const ending of endingsOn(number, size - word.length)) found.push(word + ending);
      }
    }
    return found;
  }
  return lines
    .slice(lines.indexOf('') + 1)
    .map((line) => (sought && line[0] !== sought[0] ? '' : read(line, length, sought).join('')))
    .join('');
}

export const wordsOf = (set: string, length: number): string[] =>
  set.match(new RegExp(`.{${length}}`, 'g')) ?? [];
