// Reads a text in each of its plausible ways.
import type { LanguageCode } from '../game/language.ts';
import { fromAnki } from './anki.ts';
import { clueInCell, oneLine, shortened } from './cells.ts';
import { type Collected, collect, type Piece } from './collect.ts';
import { type ListEntry, MAX_TITLE, packEntries } from './entries.ts';
import { proposeLanguage } from './language.ts';
import { type Layout, NO_COLUMN } from './layout.ts';
import { type Line, linesOf, SAMPLE_LINES } from './lines.ts';
import { LAST_AND, layoutsOf } from './readings.ts';
import {
  columnsOf,
  cutAt,
  DELIMITERS,
  filledCells,
  isFilled,
  isIn,
  JOINTS,
  type Row,
  rowsOf,
} from './rows.ts';
import { factsIn, isFirstExport, type ListFacts } from './write.ts';

const HEADING = { code: 'heading' } as const;
/** As in "Pets: cat, dog", and not in "cat: a pet, dog: a friend". */
const LABEL = /^([^,;\t"]{1,60}?)(?::|\s[-–—])\s(?!.*(?::|\s[-–—])\s)/;
/** Where dashes part the entries, as in "Pets: cat – dog". */
const LABEL_BEFORE_DASHES = /^([^,;\t"–—]{1,60}?):\s/;

export interface Reading extends Collected, Partial<ListFacts> {
  language: LanguageCode;
  layout: Layout;
  /** A table's columns, each by its header or its first cell. An empty one has no name. */
  columns: string[];
}

/** What the player has settled, in place of what would be proposed. */
export type Chosen = Partial<Layout & { language: LanguageCode }>;

/** The last of "cat, dog, and fish." */
const closing = (cell: string): string =>
  cell
    .trim()
    .replace(/^(?:and|or) /, '')
    .replace(/^([^.]+)\.$/, '$1');

function inSeries({ line, cells }: Row, { partsAnd }: Layout): Piece[] {
  const words = cells.filter(
    (cell) => isFilled(cell) && (cells.length < 2 || !/^\s*\d+[.)]?\s*$/.test(cell)),
  );
  const last = words.length > 1 ? [closing(words.pop() as string)] : [];
  return words.concat(partsAnd ? last.flatMap((cell) => cell.split(LAST_AND)) : last).map((cell) => {
    const [text = '', clue] = /[\s:=]/.test(cell.trim()) ? cutAt(cell) : [cell.trim()];
    return { line, text, clue: clue && clueInCell(clue) };
  });
}

/** Cells past the table's `width` are the rest of a clue that has a separator in it. */
function inColumns(row: Row, { separator, entryColumn, clueColumn }: Layout, width: number): Piece {
  const { line, cells } = row;
  const text = cells[entryColumn];
  if (!isFilled(text)) return { line, text: filledCells(row).join(', '), reason: { code: 'no-entry' } };
  const runsOver = clueColumn === width - 1 && clueColumn > entryColumn;
  const clue = clueColumn === NO_COLUMN ? [] : cells.slice(clueColumn, runsOver ? undefined : clueColumn + 1);
  const glue = isIn(DELIMITERS, separator) ? DELIMITERS[separator] : ' ';
  return { line, text, clue: clueInCell(clue.filter((cell) => cell.trim()).join(glue)) };
}

function cutUp(lines: Line[], layout: Layout): Partial<ListFacts> & { pieces: Piece[]; columns: string[] } {
  const { shape, separator, headings, clueColumn } = layout;
  const titles: Line[] = [];
  const body: Line[] = [];
  const labelled = separator === 'dash' ? LABEL_BEFORE_DASHES : isIn(JOINTS, separator) ? undefined : LABEL;
  for (const each of lines) {
    const label = shape === 'several' && !each.isHeading && labelled?.exec(each.text);
    if (label) titles.push({ ...each, text: label[1] as string });
    (each.isHeading ? titles : body).push(label ? { ...each, text: each.text.slice(label[0].length) } : each);
  }
  const rows = rowsOf(body, separator, shape === 'several');
  const above = rows.splice(0, headings).map((row) => ({ ...row, text: filledCells(row).join(', ') }));
  const header = above.pop();
  titles.push(...above);
  const sample = shape === 'columns' ? rows.slice(0, SAMPLE_LINES) : [];
  const widths = (header ? [header] : sample).map(({ cells }) => cells.findLastIndex(isFilled) + 1);
  const width = separator === 'space' ? 2 : Math.min(...widths.filter((each) => each > clueColumn));
  const columns = columnsOf(sample).map(([first = ''], at) => first && (header?.cells[at]?.trim() || first));

  const found: Piece[] =
    shape === 'one'
      ? rows
      : rows.flatMap((row) => (shape === 'several' ? inSeries(row, layout) : inColumns(row, layout, width)));
  const [before, last] = found.slice(-2);
  if (last && shape !== 'columns' && before?.text.trim().endsWith(',')) last.text = closing(last.text);
  const title = titles.find(
    ({ line, text }) => line <= (found[0]?.line ?? 0) && !/^(sep=|```)|___/.test(text),
  );
  const marked = titles
    .concat(header ?? [])
    .map(({ line, text }): Piece => ({ line, text, reason: HEADING }));
  return {
    pieces: marked.length > 0 ? marked.concat(found).sort((a, b) => a.line - b.line) : found,
    columns: columns.slice(0, clueColumn === width - 1 ? width : undefined),
    title: shortened(oneLine(title?.text ?? '').replace(/^[#/* ]+|[ :*,;]+$/g, ''), MAX_TITLE),
    ...factsIn(header, rows),
  };
}

/** Each plausible reading, the likeliest first: at least one. Entries among those `known` are skipped. */
export function readList(
  raw: string,
  chosen: Chosen = {},
  known: ListEntry[] = [],
  usual: LanguageCode = 'en',
): Reading[] {
  const { language: given, ...settled } = chosen;
  const lines = linesOf(
    fromAnki(raw.replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replaceAll('\ufeff', '')),
  );
  const sample = lines.slice(0, SAMPLE_LINES).filter(({ isHeading }) => !isHeading);
  const clipped = sample.map(({ line, text }) => ({ line, text: text.slice(0, 1000) }));
  const all = layoutsOf(clipped, settled).map((layout) => {
    const { pieces, ...facts } = cutUp(lines, layout);
    const language = given ?? facts.language ?? proposeLanguage(pieces, usual);
    return { ...facts, ...collect(pieces, language, known, isFirstExport(lines)), language, layout };
  });
  const packed = all.length > 1 ? all.map(({ entries }) => packEntries(entries)) : [];
  // The likeliest stays even if it is empty, or another would be taken unasked.
  return all.filter((_, at) => at === 0 || (packed[at] && packed.indexOf(packed[at]) === at));
}
