import { LANGUAGE_CODES, type LanguageCode } from '../game/language.ts';
import { clueCell, clueInCell, entryCell, shortened } from './cells.ts';
import { formatCsv } from './csv.ts';
import { type ListEntry, MAX_TITLE } from './entries.ts';
import type { Line } from './lines.ts';
import { filledCells, type Row } from './rows.ts';

/** All of a list but its entries. */
export interface ListFacts {
  title: string;
  language?: LanguageCode | undefined;
  isDictionary: boolean;
  anyLetters?: boolean | undefined;
}

const EXPORT_HEADER = ['Word', 'Clue', 'List', 'Language', 'Guesses'];

/** A CSV file in which no cell is a formula, and which `readList` reads back exactly. */
export function writeList(entries: readonly ListEntry[], list: ListFacts): string {
  const guesses = list.anyLetters ? 'any' : list.isDictionary ? 'list' : 'usual';
  const facts = [clueCell(list.title), list.language ?? 'en', guesses];
  const rows = entries.map(({ text, clue = '' }, at) => [
    entryCell(text),
    clueCell(clue),
    ...(at ? ['', '', ''] : facts),
  ]);
  // Without the byte-order mark, Excel garbles accents.
  return `\ufeff${formatCsv([EXPORT_HEADER, ...rows])}\r\n`;
}

/** What such a file says of its list, on whichever row a spreadsheet has sorted that to. */
export function factsIn(header: Row | undefined, rows: Row[]): (ListFacts & { columns: [] }) | undefined {
  if (!header || filledCells(header).join() !== EXPORT_HEADER.join()) return undefined;
  const [, , title = '', code, guesses] = rows.find(({ cells }) => cells[3])?.cells ?? [];
  return {
    title: shortened(clueInCell(title), MAX_TITLE),
    language: LANGUAGE_CODES.find((each) => each === code),
    isDictionary: guesses === 'list',
    anyLetters: guesses === 'any',
    columns: [],
  };
}

/** Whether release 1.0.0 exported this: two columns, with all but plain words quoted. It guarded fewer entries. */
export const isFirstExport = ([header, ...rows]: Line[]): boolean =>
  header?.text === 'Word,Clue' &&
  rows.every(({ text }) => text.length < 1000 && /^(\p{L}+|".+"),(\p{L}*|".+")$/u.test(text));
