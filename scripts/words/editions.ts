import { join } from 'node:path';
import { isDate } from '../../shared/calendar.ts';
import { type KindName, kindNameOf, WORD_LENGTHS } from '../../shared/game/modes.ts';
import type { DailyPuzzle } from '../../shared/referee/deal.ts';
import { type Series, seriesIn } from '../../shared/series.ts';
import type { Reader } from './text-file.ts';

/** For each series, by its id, its pools in order of start. */
export type Editions = Record<string, { start: string; pool: DailyPuzzle[] }[]>;

const READ_POOL: Record<KindName, (reader: Reader, path: string) => DailyPuzzle[]> = {
  word: (reader, path) => reader.words(path, WORD_LENGTHS.usual).map(({ text }) => ({ secret: text })),
  hangman: (reader, path) =>
    reader.secrets(path).map((line) => ({ secret: line.text, category: reader.noteOf(line, 'category') })),
};

export function readEditions(reader: Reader, folder: string): Editions {
  const read = ({ rules }: Series): Editions[string] =>
    reader.files(join(folder, rules.mode)).flatMap(({ name, path }) => {
      if (!isDate(name)) return reader.fault(path, 'name an edition by its start date, as YYYY-MM-DD.txt');
      return { start: name, pool: READ_POOL[kindNameOf(rules)](reader, path) };
    });
  return Object.fromEntries(seriesIn(reader.language.code).map((series) => [series.id, read(series)]));
}

export const puzzlesOf = (editions: Editions[string]): DailyPuzzle[] => editions.flatMap(({ pool }) => pool);
