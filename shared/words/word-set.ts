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

/** `A` stands for 0. No folded word has a capital. */
const NONE = 65;
const CAPITALS = 26;

/** Front-codes sorted words for download: each is how many letters to drop from the one before, then those to add. */
export function packWords(sorted: readonly string[]): string {
  return sorted
    .map((word, at) => {
      const previous = sorted[at - 1] ?? '';
      let shared = 0;
      while (shared < word.length && word[shared] === previous[shared]) shared++;
      return String.fromCharCode(NONE + previous.length - shared) + word.slice(shared);
    })
    .join('');
}

/** The set of those that have this length. */
export function unpackWords(packed: string, length: number): string {
  const found: string[] = [];
  let word = '';
  for (let start = 0, end = 1; start < packed.length; start = end++) {
    while (packed.charCodeAt(end) >= NONE + CAPITALS) end++;
    word = word.slice(0, word.length - packed.charCodeAt(start) + NONE) + packed.slice(start + 1, end);
    if (word.length === length) found.push(word);
  }
  return found.join('');
}

export const wordsOf = (set: string, length: number): string[] =>
  set.match(new RegExp(`.{${length}}`, 'g')) ?? [];
