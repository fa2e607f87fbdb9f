// The bytes that secrets take in a link. The worker packs by this, and the setter's form foretells the length.
import { WORD_LENGTHS } from '../game/modes.ts';
import type { Round } from './round.ts';

/** Of each tile. */
export const BITS = 10;

export const sizeOf = (characters: number): number => Math.ceil((characters * BITS) / 8);

/** The longest word of Guess the Word, and the space or line break after it. */
const WORD_ROOM = WORD_LENGTHS.max + 1;
const DAILY_STEP = 256;

const roundedUp = (size: number, step: number): number => Math.ceil(size / step) * step;

/**
 * The bytes for an own daily's secrets and clues. Whoever has seen the earlier days can subtract them from the
 * link's length, so every word counts as the longest, and the sum is rounded up to blur phrases and clues.
 */
export function roomForDays({ boards }: Round, secrets: string[], clueBytes: number): number {
  const characters = secrets.reduce(
    (sum, { length }) => sum + roundedUp(length + 1, (boards ?? 1) * WORD_ROOM),
    0,
  );
  return roundedUp(sizeOf(characters) + clueBytes, DAILY_STEP);
}
