import type { Separator } from './rows.ts';

/** What a line holds: one entry, several, or columns of which one is the entry. */
export const SHAPES = ['one', 'several', 'columns'] as const;
export type Shape = (typeof SHAPES)[number];

export const NO_COLUMN = -1;

/** One way to read a text. */
export interface Layout {
  separator: Separator | undefined;
  shape: Shape;
  /** How many rows at the top are a header, or stand above it. */
  headings: number;
  entryColumn: number;
  clueColumn: number;
  /** Whether "salt and pepper" at the end of a line is two entries. */
  partsAnd?: boolean;
}
