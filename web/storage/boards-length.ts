import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { Kept } from './kept.ts';

/** The letters in each word of the next random game of several boards. */
export const boardsLength = new Kept<number>(
  'last-word.boards-length.1',
  (stored) => range(WORD_LENGTHS).find((length) => length === stored) ?? WORD_LENGTHS.usual,
);
