/// <reference path="./papaparse.d.ts" />
import Papa from 'papaparse/papaparse.min.js';

/** Undefined when a quotation mark is out of place. */
function parseStrictly(lines: string[], delimiter: string): string[][] | undefined {
  // People type a space before an opening quotation mark, where CSV allows none.
  const closedUp = lines.join('\n').replace(new RegExp(`([${delimiter}]) {1,9}"(?!")`, 'g'), '$1"');
  const { data, errors } = Papa.parse(closedUp, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === lines.length ? data : undefined;
}

/** The cells of each line. A stray quotation mark swallows no other line. */
export const parseCsv = (lines: string[], delimiter: string): string[][] =>
  parseStrictly(lines, delimiter) ??
  lines.map((line) => (line.includes('"') && parseStrictly([line], delimiter)?.[0]) || line.split(delimiter));

/** Quotes all but plain words, so that no punctuation can pass for a separator. */
export const formatCsv = (rows: string[][]): string =>
  Papa.unparse(rows, { quotes: (cell) => /[^\p{L}]/u.test(cell) });
