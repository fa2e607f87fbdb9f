import { type Language, type LanguageCode, languageOf } from '../game/language.ts';
import { MAX_SECRET } from '../game/modes.ts';
import type { Refusal } from '../game/refusal.ts';
import { checkEntry, clueInCell, entryInCell, oneLine, shortened } from './cells.ts';
import { type ListEntry, MAX_CLUE, MAX_TITLE } from './entries.ts';
import { titleIn } from './headings.ts';
import { proposeLanguage } from './language.ts';
import { type Layout, NO_COLUMN } from './layout.ts';
import { DELIMITERS, isDelimiter, isFilled, type Row, rowsOf, textOf } from './rows.ts';
import { type Survey, survey } from './survey.ts';

export type SkipReason =
  | Refusal
  | { code: 'heading' }
  | { code: 'no-entry' }
  | { code: 'damaged' }
  | { code: 'in-list' }
  | { code: 'duplicate'; of: number };

interface Skipped {
  line: number;
  text: string;
  reason: SkipReason;
}

export interface Reading extends Survey {
  entries: ListEntry[];
  /** In the order of their lines. Only empty lines are in neither this nor `entries`. */
  skipped: Skipped[];
  title: string | undefined;
  language: LanguageCode;
  /** Columns that hold something, but neither the entries nor their clues. */
  unusedColumns: number[];
  /** The lines whose clue was cut to `MAX_CLUE`. */
  cutClues: number[];
}

function entryOrReason(cell: string, numbered: boolean, { code, isLetters }: Language): string | SkipReason {
  // Most of a long list is bare words, which the steps below would pass unchanged.
  if (cell.length <= MAX_SECRET && isLetters(cell)) return cell;
  const typed = entryInCell(cell, numbered);
  return typed === undefined ? { code: 'heading' } : checkEntry(typed, { language: code });
}

/** Gathers the entries that can be played, once each. */
class Collector {
  readonly entries: ListEntry[] = [];
  readonly skipped: Skipped[] = [];
  readonly cutClues: number[] = [];
  private readonly lines: number[] = [];
  /** Each entry's place in `entries`, or -1 for one that the list already has. */
  private readonly places = new Map<string, number>();

  private readonly language: Language;

  constructor(known: readonly ListEntry[], language: LanguageCode) {
    this.language = languageOf({ language });
    for (const { text } of known) this.places.set(this.language.fold(text), -1);
  }

  skip(line: number, text: string, reason: SkipReason): void {
    this.skipped.push({ line, text: text.trim(), reason });
  }

  add(line: number, cell: string, numbered: boolean, wholeClue = ''): void {
    const text = entryOrReason(cell, numbered, this.language);
    if (typeof text !== 'string') {
      this.skip(line, cell, text);
      return;
    }
    const clue = shortened(wholeClue, MAX_CLUE);
    if (clue !== wholeClue) this.cutClues.push(line);

    const key = this.language.fold(text);
    const place = this.places.get(key);
    if (place === undefined) {
      this.places.set(key, this.entries.length);
      this.entries.push(clue ? { text, clue } : { text });
      this.lines.push(line);
      return;
    }
    const first = this.entries[place];
    if (first && clue) first.clue ??= clue;
    this.skip(
      line,
      cell,
      first ? { code: 'duplicate', of: this.lines[place] as number } : { code: 'in-list' },
    );
  }
}

/** The cells of a line such as "Pets: cat, dog, and fish." */
function inSeries(cells: string[]): string[] {
  if (cells.length === 1) return cells;
  const [first = '', ...others] = cells.filter(isFilled);
  const last = others.pop();
  if (last === undefined) return [first];
  const closing = last.replace(/^ (?:and|or) (?=\S)/, '').replace(/^([^.]+)\.\s*$/, '$1');
  return [...first.replace(/(\p{L}:) (?=\S)/gu, '$1\0').split('\0'), ...others, closing];
}

/** Reads a table, and gives the columns that it left out. */
function readColumns(rows: Row[], { layout, width, numbered }: Survey, collector: Collector): number[] {
  const { separator, entryColumn, clueColumn } = layout;
  const runsOver = clueColumn !== NO_COLUMN && clueColumn === width - 1 && clueColumn > entryColumn;
  const glue = isDelimiter(separator) ? DELIMITERS[separator] : ' ';
  const unused = new Set<number>();
  for (const row of rows) {
    const { line, cells } = row;
    const end = runsOver ? cells.length : clueColumn + 1;
    const clue = clueColumn === NO_COLUMN ? [] : cells.slice(clueColumn, end).filter((each) => each.trim());
    const cell = cells[entryColumn];
    if (isFilled(cell)) collector.add(line, cell, numbered, clueInCell(clue.join(glue)));
    else collector.skip(line, textOf(row), { code: 'no-entry' });
    cells.forEach((each, at) => {
      if (at !== entryColumn && (at < clueColumn || at >= end) && isFilled(each)) unused.add(at);
    });
  }
  return [...unused].sort((a, b) => a - b);
}

/** What the player has settled, in place of what would be guessed. */
export type Chosen = Partial<Layout & { language: LanguageCode }>;

/** Reads a list as people write or export one. Entries among those `known` are skipped. */
export function readList(
  raw: string,
  { language, ...layout }: Chosen = {},
  known: readonly ListEntry[] = [],
  usual: LanguageCode = 'en',
): Reading {
  const reading = readIn(language ?? usual, raw, layout, known);
  if (language) return reading;
  const skipped = reading.skipped.filter(({ reason }) =>
    ['unreachable-letter', 'duplicate'].includes(reason.code),
  );
  const proposed = proposeLanguage(
    [...reading.entries, ...skipped].map(({ text }) => text),
    usual,
  );
  return proposed === usual ? reading : readIn(proposed, raw, layout, known);
}

function readIn(
  language: LanguageCode,
  raw: string,
  chosen: Partial<Layout>,
  known: readonly ListEntry[],
): Reading {
  const text = raw.replace(/\r\r?\n|[\r\v\f\u0085\u2028\u2029]/g, '\n').replaceAll('\ufeff', '');
  const surveyed = survey(text, chosen);
  const { separator, shape, headings } = surveyed.layout;
  const rows = rowsOf(text, separator);
  const collector = new Collector(known, language);

  const above = rows.splice(0, headings);
  for (const row of above) collector.skip(row.line, textOf(row), { code: 'heading' });
  let unusedColumns: number[] = [];
  if (shape === 'columns') unusedColumns = readColumns(rows, surveyed, collector);
  else
    for (const { line, cells } of rows)
      for (const cell of inSeries(cells)) collector.add(line, cell, surveyed.numbered);

  const { entries, skipped, cutClues } = collector;
  const title = titleIn(above);
  return {
    ...surveyed,
    language,
    entries,
    skipped,
    cutClues,
    unusedColumns,
    title: title && shortened(oneLine(title), MAX_TITLE),
  };
}
