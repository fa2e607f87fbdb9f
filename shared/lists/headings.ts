// Which rows at the top are a title or a header, and not entries.
import { withoutMarker } from './cells.ts';
import { hasLetter, isCapitalised, isClueLike, isTitleLike, isWording, most, wordsIn } from './looks.ts';
import { filledCells, isFilled, type Row, textOf } from './rows.ts';

/** How far down the entries may start. */
export const MAX_HEADINGS = 8;

const named = (names: string): RegExp =>
  new RegExp(`^\\W*(?:(?:spelling|secret|key|target|english)[ _]?)?(?:${names})s?(?: ?\\(.*\\))?\\W*$`, 'i');

const LIST_NAME = named(
  'word|entry|entries|phrase|term|vocab|vocabulary|spellings|word ?list|palabra|mot|wort|wörter|palavra|słow[oa]',
);
const ENTRY_NAME = named(
  'answer|solution|secret|spelling|text|name|item|front|respuesta|réponse|lösung|resposta|hasło',
);
const CLUE_NAME = named(
  'clue|hint|definition|meaning|description|question|translation|hinweis|indice|pista|dica|podpowiedź',
);
const OTHER_NAME = named('english|french|german|spanish|italian|latin|country|capital|category|topic|level');

export const namesEntries = (cell: string): boolean => LIST_NAME.test(cell);
export const mayNameEntries = (cell: string): boolean => ENTRY_NAME.test(cell);
export const namesClues = (cell: string): boolean => CLUE_NAME.test(cell);

export const columnOf = (rows: readonly Row[], at: number): string[] =>
  rows.flatMap(({ cells }) => cells[at]?.trim() || []);

const isWide = (row: Row): boolean => filledCells(row).length > 1;

const isSureHeader = ({ cells }: Row): boolean => cells.some(namesEntries) && cells.some(namesClues);

/** Whether a row names the columns below it, in words that we know. */
function isNamedHeader(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (isSureHeader(row) || below.length === 0) return isSureHeader(row);
  if (cells.length === 1) return cells.some(namesEntries) && !most(below, isWide);
  if (cells.every((cell) => OTHER_NAME.test(cell) || mayNameEntries(cell))) return true;
  return cells.some((cell) => namesEntries(cell) || namesClues(cell)) && !cells.some(isClueLike);
}

/** Whether a row names the columns below it, going by how it differs from them. */
function standsOut(row: Row, below: readonly Row[]): boolean {
  const cells = filledCells(row);
  if (below.length < 2 || cells.length < 2 || cells.some(isClueLike)) return false;
  const columns = row.cells.flatMap((cell, at) =>
    isFilled(cell) ? { name: cell.trim(), values: columnOf(below, at) } : [],
  );
  if (columns.some(({ values }) => values.length === 0)) return false;
  return (
    columns.some(({ name, values }) => isWording(name) && !values.some(isWording)) ||
    columns.every(({ name, values }) => isCapitalised(name) && !values.some(isCapitalised)) ||
    (cells.every((cell) => isCapitalised(cell) && wordsIn(cell) === 1) &&
      columns.some(({ values }) => values.every(isClueLike)))
  );
}

function isTitle(row: Row, below: readonly Row[]): boolean {
  const [next] = below;
  if (!next) return false;
  const text = textOf(row);
  if (isWide(row)) return false;
  if (isTitleLike(text) || /^[=-]{3,}$/.test(textOf(next))) return true;

  const firsts = below.map((each) => filledCells(each)[0] as string);
  const isMarked = (cell: string): boolean => withoutMarker(cell) !== cell;
  if (!isMarked(text) && below.length > 1 && firsts.every(isMarked)) return true;

  const isPhrase = wordsIn(text) > 1;
  const isTable = below.every(isWide);
  const isSetOff = next.line > row.line + 1 && below.every(({ line }, at) => line === next.line + at);
  if (!isCapitalised(text) || below.length < (isTable ? 1 : 2)) return false;
  const restIsLower = !firsts.some(isCapitalised);
  if (isTable) return isPhrase || isSetOff || restIsLower;
  const restIsWords = firsts.every((cell) => wordsIn(cell) === 1);
  // "Farm animals"
  if (restIsLower && below.length > 2 && /[^isu]s$/.test(text)) return true;
  if (isSetOff) return isPhrase && (restIsWords || restIsLower);
  return restIsLower && restIsWords && wordsIn(text) > 2;
}

/** Whether this is a header, given the rows below it. */
export const isHeader = (row: Row, below: readonly Row[]): boolean =>
  isNamedHeader(row, below) || standsOut(row, below);

/** Whether a row is the kind of thing that stands above this header, and not an entry above a word like "term". */
function isPreamble(row: Row, header: Row): boolean {
  if (isWide(header)) return isSureHeader(header) || filledCells(row).length < filledCells(header).length;
  return wordsIn(textOf(row)) > 1 || isTitleLike(textOf(row));
}

/** How many rows come before the first entry. */
export function countHeadings(rows: readonly Row[]): number {
  const top = rows.slice(0, MAX_HEADINGS);
  const header = top.findIndex(
    (row, at) =>
      isNamedHeader(row, rows.slice(at + 1)) && top.slice(0, at).every((above) => isPreamble(above, row)),
  );
  if (header >= 0 && isWide(top[header] as Row)) return header + 1;

  let count = header + 1;
  for (const row of top.slice(count)) {
    const below = rows.slice(count + 1);
    if (isHeader(row, below)) return count + 1;
    const isRule = count > 0 && below.length > 0 && !hasLetter(textOf(row));
    if (!isRule && !isTitle(row, below)) break;
    count++;
  }
  return count;
}

/** The list's name, if a heading gives one. */
export function titleIn(headings: readonly Row[]): string | undefined {
  return headings
    .filter((row) => !isWide(row))
    .map((row) => textOf(row).replace(/^[#/ ]+|:$/g, ''))
    .find((text) => hasLetter(text) && !namesEntries(text) && !/^(sep=|```|[a-z]+:\S)/.test(text));
}
