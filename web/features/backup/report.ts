import { BACKUP_TEXT as TEXT } from '#text/backup.ts';
import { Unreadable } from './format.ts';
import type { Imported } from './import.ts';
import { CLASHES } from './merge.ts';

/** What the player is told of an import. */
export interface Report {
  /** Absent if it failed. */
  summary?: string;
  /** What became of puzzles that were played on both sides. */
  notes: string[];
  /** What went wrong, for all of it or a part. */
  problems: string[];
}

const unlessNone = (count: number, sentence: (count: number) => string): string[] =>
  count > 0 ? [sentence(count)] : [];

export const reportOf = ({ games, lists, shelved, known, damaged, newer, clashes }: Imported): Report => ({
  summary: [
    ...(games + lists > 0 ? [TEXT.imported(games, lists)] : []),
    ...unlessNone(shelved, TEXT.importedShelved),
    ...(games + lists + shelved === 0 ? [TEXT.nothingNew] : []),
    ...unlessNone(known, TEXT.known),
  ].join(' '),
  notes: CLASHES.flatMap((kind) =>
    unlessNone(clashes.filter((each) => each === kind).length, TEXT.clashes[kind]),
  ),
  problems: [...unlessNone(damaged, TEXT.skippedDamaged), ...unlessNone(newer, TEXT.skippedNewer)],
});

export const failureOf = (error: unknown): Report => ({
  notes: [],
  problems: [error instanceof Unreadable ? TEXT.faults[error.fault] : TEXT.cannotImport],
});
