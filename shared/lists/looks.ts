// What a cell or a column looks like. This decides which readings are offered, and never drops a word.
import { withoutMarker } from './cells.ts';

export const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length > items.length / 2;

export const wordsIn = (cell: string): number => withoutMarker(cell.trim()).split(/\s+/).length;

export const meanWords = (cells: readonly string[]): number =>
  cells.reduce((sum, cell) => sum + wordsIn(cell), 0) / (cells.length || 1);

/** Not a number, a date or a code such as A12. */
export const isWording = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^[^\s\d]*\d\S*$|^\d+\W\w+\W+\d+$/.test(withoutMarker(cell));

export const areClues = (cells: readonly string[]): boolean =>
  most(cells, (cell) => wordsIn(cell) >= 3 || /^(an?|it|to|not|has|is) /i.test(cell.trim()));

/** A category or a level, which many rows share. */
export const repeats = (values: readonly string[]): boolean =>
  values.length > 2 && new Set(values).size <= values.length * 0.6;

/** Words side by side, numbered or with none of the little ones that make a phrase. */
export const isBareRun = (text: string): boolean =>
  /^(\d+\s+\p{L}+\s*){2,}$/u.test(text) ||
  (wordsIn(text) >= 3 &&
    !/(^|\s)(an?|the|of|to|in|on|and|is|my|de|l[ae]s?|el|un|d(er|ie|as))\s|\d/i.test(withoutMarker(text)));
