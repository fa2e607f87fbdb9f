import type { Rules } from '../game/game.ts';
import { type KindName, type Level, MODE_RULES, WORD_LENGTHS } from '../game/modes.ts';
import { pioneersIn } from './pioneers.ts';
import { hasWord } from './word-set.ts';

/** Something that can be a secret. */
export interface Answer {
  /** In its true spelling. */
  text: string;
  /** The text folded, where that is not the text itself. */
  key?: string | undefined;
  definition?: string | undefined;
  /** How hard the solver found it in each kind of game. Only the answer lists are graded. */
  levels?: Record<KindName, Level>;
}

export const keyOf = ({ text, key = text }: Answer): string => key;

/** Keeps what is worked out from a pool for as long as the pool lives. A pool is never changed in place. */
export function oncePerPool<T>(make: (pool: readonly Answer[]) => T): (pool: readonly Answer[]) => T {
  const made = new WeakMap<readonly Answer[], T>();
  return (pool) => made.get(pool) ?? (made.set(pool, make(pool)).get(pool) as T);
}

/** All that a referee needs to know about words. A language provides it, and so does a player's list. */
export interface WordSource {
  /** The answers from which a secret of this length is drawn under these rules. */
  pool(rules: Rules, length: number): Promise<readonly Answer[]>;
  /** Whether a folded word may be guessed. */
  accepts(word: string): Promise<boolean>;
}

/** A language's built answers. The worker has them in its bundle; the app fetches each part when first asked. */
interface AnswerFiles {
  /** Fair answers of this many tiles, in order of their keys. */
  answers(length: number): Promise<readonly Answer[]>;
  categories(): Promise<Readonly<Record<string, readonly Answer[]>>>;
}

interface WordFiles extends AnswerFiles {
  /** Accepted guesses of one length, as a word set. If a word is `sought`, any other may be left out. */
  guesses(length: number, sought?: string): Promise<string>;
}

export type Lexicon = WordFiles & WordSource;

export const isListedLength = (length: number): boolean =>
  length >= WORD_LENGTHS.min && length <= WORD_LENGTHS.max;

export const poolFrom =
  (files: AnswerFiles): WordSource['pool'] =>
  async (rules, length) => {
    const { mode, category } = rules;
    if (MODE_RULES[mode].secrets === 'pioneers') return pioneersIn(rules);
    if (category === undefined) return isListedLength(length) ? files.answers(length) : [];
    const categories = await files.categories();
    return Object.hasOwn(categories, category) ? (categories[category] as Answer[]) : [];
  };

export function lexiconFrom(files: WordFiles): Lexicon {
  const accepts = async (word: string): Promise<boolean> =>
    isListedLength(word.length) && hasWord(await files.guesses(word.length, word), word);
  return { ...files, pool: poolFrom(files), accepts };
}

/** For a language that has an alphabet and no words. */
export const NO_WORDS = lexiconFrom({
  answers: async () => [],
  guesses: async () => '',
  categories: async () => ({}),
});
