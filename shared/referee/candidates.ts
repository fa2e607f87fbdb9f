// Which secrets a game could have, judging only by its board.
import type { Board } from '../game/board.ts';
import { hintsOf } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { type Answer, keyOf, type WordSource } from '../words/lexicon.ts';
import { MASK, maskDefinition } from './mask-definition.ts';

/** The answers that fit every clue and hint on the board. */
export async function candidatesOf(board: Board, words: WordSource): Promise<Answer[]> {
  const kind = kindOf(board);
  const pool = await words.pool(board.rules, kind.sizeOf(board));
  const fits = kind.fits(board);
  const told = hintsOf(board.moves).find((hint) => hint.hint === 'definition');
  return (told ? pool.filter(fitsDefinition(told.text)) : pool).filter((answer) => fits(keyOf(answer)));
}

function fitsDefinition(masked: string): (answer: Answer) => boolean {
  // Masking is slow, so it is kept for the few definitions that have all of the visible text.
  const pieces = masked.split(MASK);
  return (answer) =>
    pieces.every((piece) => answer.definition?.includes(piece)) && maskDefinition(answer) === masked;
}
