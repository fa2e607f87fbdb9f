import { pick } from '../../shared/referee/random.ts';
import { lexiconFrom } from '../../shared/words/lexicon.ts';

export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 0) / 2 ** 32;
  };
}

/** Few letters, so that the words are much alike. A long list brings figures that round to the same percentage. */
export function listsOf(random, isLong) {
  const [alphabet, length, size] = isLong ? ['abcdef', 4, 240] : ['abcdefg', 3, pick([5, 8, 8, 12], random)];
  const words = new Set();
  while (words.size < size + 6) words.add(Array.from({ length }, () => pick(alphabet, random)).join(''));
  const [unlisted, ...others] = words;
  const graded = (text, at) => {
    const level = at % 3 ? 'easy' : 'tough';
    return { text, definition: `number ${at}`, levels: { word: level, hangman: level } };
  };
  return { alphabet, answers: others.slice(5).sort().map(graded), rare: others.slice(0, 5).sort(), unlisted };
}

export function lexiconWith({ answers, rare }) {
  const ofLength = (length) => length === rare[0].length;
  return lexiconFrom({
    answers: async (length) => (ofLength(length) ? answers : []),
    guesses: async (length) => wordSet(ofLength(length) ? [...answers.map(({ text }) => text), ...rare] : []),
    categories: async () => ({}),
  });
}

export const wordSet = (words) => [...new Set(words)].sort().join('');
