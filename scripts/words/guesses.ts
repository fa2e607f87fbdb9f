// A language's accepted guesses: every form in its packages, and our own words.
import { join } from 'node:path';
import { type LanguageCode, languageOf } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { isListedLength } from '../../shared/words/lexicon.ts';
import type { Trie } from '../../shared/words/trie.ts';
import { guessFileOf } from '../../shared/words/word-set.ts';
import { fingerprint, ROOT } from '../fingerprint.ts';
import { cached } from './cache.ts';
import { makeTrie } from './make-trie.ts';
import { packWords } from './pack-words.ts';
import { packageFile } from './package-files.ts';
import { packagesOf } from './word-packages.ts';

export interface Guesses {
  /** For the worker. */
  trie: Trie;
  /** For the app, by name. */
  files: Record<string, string>;
}

/** The code that decides what comes out. */
const CODE = [
  ...[
    'guesses',
    'hunspell',
    'minimal-nodes',
    'make-trie',
    'pack-words',
    'word-packages',
    'english-packages',
    'german-packages',
  ].map((name) => `scripts/words/${name}.ts`),
  ...['words/trie', 'words/word-set', 'game/alphabets'].map((name) => `shared/${name}.ts`),
].map((path) => join(ROOT, path));

const distinct = (words: string[]): string[] => words.sort().filter((word, at) => word !== words[at - 1]);

export function acceptedGuesses(code: LanguageCode, own: readonly string[]): Guesses {
  const { fold, isLetters, letters } = languageOf({ language: code });
  const { headwords, guesses, credits } = packagesOf(code);
  const playable = (words: readonly string[]): string[] =>
    words
      .map((word) => (isLetters(word) ? word : fold(word)))
      .filter((word) => isListedLength(word.length) && isLetters(word));
  const versions = credits.map(({ name }) => packageFile(name, 'package.json'));
  const key = fingerprint([...CODE, ...versions], fold.toString());

  const expand = (): string =>
    distinct(playable(guesses?.() ?? [...headwords()].flatMap(({ forms }) => forms))).join('\n');

  function build(): string {
    const words = distinct(cached(`${code}-forms`, key, expand).split('\n').concat(playable(own)));
    const names = new Set(range(WORD_LENGTHS).map(guessFileOf));
    const byLength = range({ min: 0, max: WORD_LENGTHS.max }).map(guessFileOf);
    const files = [...names].map((name) => [
      name,
      packWords(
        words.filter(({ length }) => byLength[length] === name),
        letters,
      ),
    ]);
    return JSON.stringify({ trie: makeTrie(words, letters), files: Object.fromEntries(files) });
  }
  return JSON.parse(cached(`${code}-guesses`, fingerprint([], key + own.join()), build));
}
