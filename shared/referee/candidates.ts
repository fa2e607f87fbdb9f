// Which secrets a game could have, judging only by its board.
import type { Board } from '../game/board.ts';
import { isMultiBoard, partsOf, wordsOf } from '../game/boards.ts';
import { kindOf } from '../game/kinds.ts';
import { languageOf } from '../game/language.ts';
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

/** Whether a game with this secret would have given this board. */
export function couldBe(board: Board, secret: string): boolean {
  const keys = wordsOf(board.rules, languageOf(board.rules).fold(secret));
  const parts: Board[] = isMultiBoard(board) ? partsOf(board) : [board];
  return parts.every((part, at) => kindOf(part).fits(part)(keys[at] ?? ''));
}
