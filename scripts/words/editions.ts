import { join } from 'node:path';
import { isDate } from '../../shared/calendar.ts';
import { type KindName, kindNameOf, WORD_LENGTHS } from '../../shared/game/modes.ts';
import type { DailyPuzzle } from '../../shared/referee/deal.ts';
import { SERIES, type Series } from '../../shared/series.ts';
import { noteOf, readSecrets, readWords, SourceError, textFiles } from './text-file.ts';

/** For each series, by its id, its pools in order of start. */
export type Editions = Record<string, { start: string; pool: DailyPuzzle[] }[]>;

const READ_POOL: Record<KindName, (path: string) => DailyPuzzle[]> = {
  word: (path) => readWords(path, WORD_LENGTHS.usual).map(({ text }) => ({ secret: text })),
  hangman: (path) =>
    readSecrets(path).map((line) => ({ secret: line.text, category: noteOf(line, 'category') })),
};

export function readEditions(folder: string): Editions {
  const read = ({ id, rules }: Series): Editions[string] =>
    textFiles(join(folder, id)).map(({ name, path }) => {
      if (!isDate(name)) throw new SourceError(path, 'name an edition by its start date, as YYYY-MM-DD.txt');
      return { start: name, pool: READ_POOL[kindNameOf(rules)](path) };
    });
  return Object.fromEntries(SERIES.map((series) => [series.id, read(series)]));
}
