// Keeps the entries that can be played, once each, and says why each other one is left out.
import { type LanguageCode, languageOf } from '../game/language.ts';
import { MAX_SECRET } from '../game/modes.ts';
import type { Refusal } from '../game/refusal.ts';
import { BARE_NUMBER, checkEntry, entryInCell, shortened } from './cells.ts';
import { type ListEntry, MAX_CLUE } from './entries.ts';
import { SAMPLE_LINES } from './lines.ts';
import { most } from './looks.ts';

export type SkipReason =
  Refusal | { code: 'heading' | 'no-entry' | 'damaged' | 'in-list' } | { code: 'duplicate'; of: number };

/** What a reading makes of part of a line. */
export interface Piece extends ListEntry {
  line: number;
  reason?: SkipReason;
}

export interface Collected {
  entries: ListEntry[];
  /** Each with the number of entries before it. Only lines with no letter or digit are in neither this nor `entries`. */
  skipped: (Piece & { reason: SkipReason; after: number })[];
  /** The lines whose clue was cut to `MAX_CLUE`. */
  cutClues: number[];
}

/** Whether most begin with the number or the letter after the last one's: "101 Dalmatians" is an entry. */
function countsUp(pieces: Piece[]): boolean {
  const marks = pieces.flatMap(({ text, reason }) =>
    reason ? [] : (BARE_NUMBER.exec(text.trim())?.[0] ?? ''),
  );
  const numbers = marks.map((mark) => Number.parseInt(mark, /\d/.test(mark) ? 10 : 36));
  return most([...numbers.slice(1).entries()], ([at, number]) => number - 1 === numbers[at]);
}

export function collect(
  pieces: Piece[],
  language: LanguageCode,
  known: ListEntry[],
  exact?: boolean,
): Collected {
  const numbered = countsUp(pieces.slice(0, SAMPLE_LINES));
  const { isLetters, small } = languageOf({ language });
  const { entries, skipped, cutClues }: Collected = { entries: [], skipped: [], cutClues: [] };
  const lines: number[] = [];
  /** Each entry's place in `entries`, or -1 for one that the list already has. */
  const places = new Map(known.map(({ text }) => [small(text), -1]));

  function entryOrReason(cell: string): string | SkipReason {
    // Most of a long list is bare words, which the steps below would pass unchanged.
    if (cell.length <= MAX_SECRET && isLetters(cell)) return cell;
    if (cell.length > 10 * MAX_SECRET) return { code: 'secret-too-long' };
    const typed = entryInCell(cell, numbered, exact);
    return typed === undefined ? { code: 'heading' } : checkEntry(typed, { language });
  }

  function take({ line, text: cell, clue: whole = '' }: Piece): SkipReason | undefined {
    const text = entryOrReason(cell);
    if (typeof text !== 'string') return text;
    const clue = shortened(whole, MAX_CLUE);
    if (clue !== whole) cutClues.push(line);
    const key = small(text);
    const place = places.get(key);
    if (place !== undefined) {
      const first = entries[place];
      if (first && clue) first.clue ??= clue;
      return first ? { code: 'duplicate', of: lines[place] as number } : { code: 'in-list' };
    }
    places.set(key, entries.length);
    entries.push(clue ? { text, clue } : { text });
    lines.push(line);
    return undefined;
  }

  for (const piece of pieces) {
    const reason = piece.reason ?? take(piece);
    const { line, text, clue } = piece;
    if (reason) skipped.push({ line, text, clue, reason, after: entries.length });
  }
  return { entries, skipped, cutClues };
}
