// What the player changes in a preview. It is kept apart from the text, so it outlasts a new reading.
import type { InLanguage } from '../game/language.ts';
import { checkEntry } from './cells.ts';
import { entryIn } from './entries.ts';

/** Entries are lines, as `lineOf` gives them. */
export interface Fixes {
  /** What an entry became: nothing, if it was removed. */
  changed: ReadonlyMap<string, string>;
  /** The entry that a skipped text became. */
  restored: ReadonlyMap<string, string>;
}

export const NO_FIXES: Fixes = { changed: new Map(), restored: new Map() };

/** A line of `skipped`: its line number, the reason, the number of entries before it, and its text and clue. */
export function skippedIn(row: string): { line: string; reason: string; after: number; source: string } {
  const [line = '', reason = '', after, ...source] = row.split('\t');
  return { line, reason, after: Number(after), source: source.join('\t') };
}

export interface Fixed {
  /** The entries as read, with those restored in their places. */
  rows: string;
  skipped: string;
  changed: Fixes['changed'];
  /** What is saved. */
  entries: string;
}

export function withFixes(read: InLanguage & { entries: string; skipped: string }, fixes: Fixes): Fixed {
  // The language may have been changed since.
  const playable = (all: Fixes['changed']): Map<string, string> =>
    new Map([...all].filter(([, line]) => !line || typeof checkEntry(entryIn(line).text, read) === 'string'));
  const [changed, waiting] = [playable(fixes.changed), playable(fixes.restored)];
  if (changed.size + waiting.size === 0)
    return { rows: read.entries, skipped: read.skipped, entries: read.entries, changed };

  const rows = read.entries.split('\n').filter(Boolean);
  let added = 0;
  const skipped = read.skipped.split('\n').filter((row) => {
    const { after, source } = skippedIn(row);
    const line = waiting.get(source);
    if (line) rows.splice(after + added++, 0, line);
    return !waiting.delete(source);
  });
  const entries = new Set(rows.map((line) => changed.get(line) ?? line).filter(Boolean));
  return { rows: rows.join('\n'), skipped: skipped.join('\n'), entries: [...entries].join('\n'), changed };
}
