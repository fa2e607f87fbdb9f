// Which secrets a game could have, judging only by its board.
import type { Board } from '../game/board.ts';
import { kindOf } from '../game/kinds.ts';
import { type Answer, keyOf, type WordSource } from '../words/lexicon.ts';
import { atLevel } from './draw.ts';

/**
 * The answers at the game's level that fit every mark and letter on the board. A definition rules none out,
 * since a player cannot look it up in our list.
 */
export async function candidatesOf(board: Board, words: WordSource): Promise<readonly Answer[]> {
  const kind = kindOf(board);
  const pool = await words.pool(board.rules, kind.sizeOf(board));
  const fits = kind.fits(board);
  return atLevel(
    pool.filter((answer) => fits(keyOf(answer))),
    board.rules,
  );
}
