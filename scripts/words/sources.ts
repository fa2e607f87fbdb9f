import { join } from 'node:path';
import { ENGLISH } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { DAILY_WORD } from '../../shared/series.ts';
import type { Answer } from '../../shared/words/lexicon.ts';
import { PIONEERS } from '../../shared/words/pioneers.ts';
import { wordSet } from '../../shared/words/word-set.ts';
import { definer } from './definitions.ts';
import { type Editions, readEditions } from './editions.ts';
import { packagedWords } from './packages.ts';
import { readSecrets, readWords, textFiles } from './text-file.ts';

export interface WordData {
  answers: Record<number, Answer[]>;
  /** A word set for each length. */
  guesses: Record<number, string>;
  categories: Record<string, Answer[]>;
  daily: Editions;
}

const byLength = <T>(make: (length: number) => T): Record<number, T> =>
  Object.fromEntries(range(WORD_LENGTHS).map((length) => [length, make(length)]));

/** Our own words and those of the packages, but not phrases or names, which have a capital. */
function acceptedGuesses(own: string[]): Record<number, string> {
  const words = packagedWords()
    .concat(own)
    .filter((word) => word === word.toLowerCase())
    .map(ENGLISH.fold)
    .filter(ENGLISH.isLetters);
  return byLength((length) => wordSet(words.filter((word) => word.length === length)));
}

/** Reads and checks the text files of a folder laid out like shared/words/. */
export function readWordData(folder: string): WordData {
  const daily = readEditions(join(folder, 'daily'));
  const dailies = Object.values(daily)
    .flat()
    .flatMap(({ pool }) => pool.map(({ secret }) => secret));
  const { define, refuseUnfit } = definer(join(folder, 'definitions.txt'), dailies);
  const answers = byLength((length) =>
    readWords(join(folder, 'answers', `${length}.txt`), length).map(define),
  );
  const categories = Object.fromEntries(
    textFiles(join(folder, 'categories')).map(({ name, path }) => [name, readSecrets(path).map(define)]),
  );
  for (const { text, definition } of PIONEERS)
    define({ text, note: definition, place: 'shared/words/pioneers.ts' });
  refuseUnfit();
  const extras = readWords(join(folder, 'extra-guesses.txt'));
  const guesses = acceptedGuesses([
    ...[extras, ...Object.values(answers), ...Object.values(categories)].flat().map(({ text }) => text),
    // A daily must stay winnable after its word has left the answer list.
    ...(daily[DAILY_WORD.id] ?? []).flatMap(({ pool }) => pool.map(({ secret }) => secret)),
  ]);
  return { answers, guesses, categories, daily };
}
