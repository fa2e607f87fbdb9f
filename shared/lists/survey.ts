// The likeliest way to read a text, judged from its first lines. The player may overrule any part of it.
import { BARE_NUMBER } from './cells.ts';
import {
  columnOf,
  countHeadings,
  isHeader,
  MAX_HEADINGS,
  mayNameEntries,
  namesClues,
  namesEntries,
} from './headings.ts';
import { type Layout, NO_COLUMN, type Shape } from './layout.ts';
import { hasLetter, isClueLike, isWording, meanWords, most, wordsIn } from './looks.ts';
import { filledCells, isDelimiter, isFilled, type Row, rowsOf, type Separator, textOf } from './rows.ts';
import { findSeparators } from './separator.ts';

const SAMPLE_LINES = 200;
const SAMPLE_SIZE = 20_000;
/** Columns beyond this many are not looked at. */
const MAX_COLUMNS = 26;

interface Column {
  at: number;
  /** Its header, or else its first cell. */
  name: string;
}

/** A layout, with what else was seen on the way to it. */
export interface Survey {
  layout: Layout;
  separators: Separator[];
  /** The rows at which the entries could start. */
  top: string[];
  columns: Column[];
  /** Cells past this many are the rest of a clue that has an unquoted separator in it. */
  width: number;
  /** Whether entries begin with a number that has no punctuation. */
  numbered: boolean;
}

function sampleOf(text: string): string {
  const start = Math.max(0, text.search(/\S/));
  return (
    text.slice(0, start) +
    text
      .slice(start, start + SAMPLE_SIZE)
      .split('\n', SAMPLE_LINES)
      .join('\n')
  );
}

const widthOf = ({ cells }: Row): number => cells.findLastIndex(isFilled) + 1;

function columnsOf(body: readonly Row[]): { at: number; values: string[] }[] {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...body.map(widthOf)));
  return Array.from({ length: width }, (_, at) => ({ at, values: columnOf(body, at) })).filter(
    ({ values }) => values.length > 0,
  );
}

/** A category or a level, which many rows share. */
const repeats = (values: readonly string[]): boolean =>
  values.length > 2 && new Set(values).size <= values.length * 0.6;

/** Whether most cells begin with the number or the letter after the last one's. */
function countsUp(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => {
    const number = BARE_NUMBER.exec(cell)?.[0] ?? '';
    return Number.parseInt(number, hasLetter(number) ? 36 : 10);
  });
  return most([...numbers.slice(1).entries()], ([at, number]) => number - 1 === numbers[at]);
}

function guessShape(separator: Separator | undefined, body: readonly Row[], header: Row | undefined): Shape {
  if (!separator) return 'one';
  if (separator === 'space') return 'several';
  const isJoint = !isDelimiter(separator) && separator !== 'gap';
  if (isJoint || (header && filledCells(header).length > 1)) return 'columns';

  const columns = columnsOf(body).map(({ values }) => values);
  const [first = [], second = [], ...others] = columns;
  if (body.length === 1) return columns.length === 2 && most(second, isClueLike) ? 'columns' : 'several';

  const wide = body.filter((row) => filledCells(row).length > 1);
  const isTyped =
    separator !== 'tab' && most(wide, ({ cells }) => cells.slice(1).every((cell) => /^ |^$/.test(cell)));
  // "Easy come, easy go"
  const halves = meanWords(first) >= 1.75 && meanWords(second) < meanWords(first) * 1.5;
  if (isTyped && separator === 'comma' && halves && most(wide, (row) => widthOf(row) === 2)) return 'one';

  const lengths = columns.map(meanWords);
  const areAlike = Math.max(...lengths) < Math.min(...lengths) * 1.5;
  const isField = (values: string[]): boolean =>
    values.length > wide.length / 2 &&
    ((!areAlike && most(values, isClueLike)) || most(values, (cell) => !isWording(cell)) || repeats(values));
  const wordier = meanWords(second) >= Math.max(2, meanWords(first) + 1);
  const isRegular = separator === 'tab' || (!isTyped && wide.length > body.length / 2);
  const isPair = others.length === 0 && (isRegular || wordier);
  return isPair || columns.some(isField) ? 'columns' : 'several';
}

function guessEntryColumn(body: readonly Row[], names: readonly string[]): number {
  const columns = columnsOf(body).filter(({ at }) => !namesClues(names[at] ?? ''));
  const byName = [namesEntries, mayNameEntries].flatMap((test) =>
    columns.filter(({ at }) => test(names[at] ?? '')),
  );
  const worded = columns.filter(({ values }) => most(values, isWording));
  const varied = worded.filter(({ values }) => !repeats(values));
  const [first] = [...varied, ...worded, ...columns];
  // The clue comes first only where it reads like one, and another column is of single words.
  const words = varied.find(
    ({ values }) => values.length > body.length / 2 && most(values, (cell) => wordsIn(cell) === 1),
  );
  return (byName[0] ?? (first && most(first.values, isClueLike) && words ? words : first))?.at ?? 0;
}

function guessClueColumn(body: readonly Row[], names: readonly string[], entryColumn: number): number {
  const named = names.findIndex((name, at) => at !== entryColumn && namesClues(name));
  if (named >= 0) return named;
  const [wordiest] = columnsOf(body)
    .filter(({ at, values }) => at !== entryColumn && most(values, isWording) && !repeats(values))
    .map(({ at, values }) => ({ at, words: values.reduce((sum, cell) => sum + wordsIn(cell), 0) }))
    .sort((a, b) => b.words - a.words);
  return wordiest?.at ?? NO_COLUMN;
}

/** Each part that is not chosen is guessed to suit those that are. */
export function survey(text: string, chosen: Partial<Layout>): Survey {
  const sample = sampleOf(text);
  const { found: separators, likeliest } = findSeparators(sample);
  const splitter = chosen.separator ?? likeliest ?? (chosen.shape && separators[0]);

  const part = (separator: Separator | undefined): { rows: Row[]; body: Row[]; header: Row | undefined } => {
    const rows = rowsOf(sample, separator);
    // Split at its spaces, a title would look like any other row.
    const headings = chosen.headings ?? countHeadings(separator === 'space' ? rowsOf(sample) : rows);
    const body = rows.slice(headings);
    const last = rows[headings - 1];
    const isChosenHeader = last && chosen.headings && filledCells(last).length > 1;
    return { rows, body, header: last && (isChosenHeader || isHeader(last, body)) ? last : undefined };
  };
  const split = part(splitter);
  const shape = (splitter && chosen.shape) ?? guessShape(splitter, split.body, split.header);
  const separator = shape === 'one' ? undefined : splitter;
  const { rows, body, header } = separator ? split : part(undefined);

  const names = header?.cells.map((cell) => cell.trim()) ?? [];
  const isTable = shape === 'columns';
  const entryColumn = isTable ? (chosen.entryColumn ?? guessEntryColumn(body, names)) : 0;
  const chosenClue = chosen.clueColumn === entryColumn ? undefined : chosen.clueColumn;
  const clueColumn = isTable ? (chosenClue ?? guessClueColumn(body, names, entryColumn)) : NO_COLUMN;
  const widths = (header ? [header] : body).map(widthOf).filter((width) => width > clueColumn);
  const entries = columnOf(body, entryColumn).filter(hasLetter);
  return {
    layout: { separator, shape, headings: rows.length - body.length, entryColumn, clueColumn },
    separators,
    top: rows.slice(0, MAX_HEADINGS + 1).map(textOf),
    columns: isTable
      ? columnsOf(body).map(({ at, values }) => ({ at, name: names[at] || (values[0] as string) }))
      : [],
    width: Math.min(...widths),
    numbered: countsUp(entries),
  };
}
