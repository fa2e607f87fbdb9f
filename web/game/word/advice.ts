// What can be said of a typed word from the board alone, without asking a referee.

import { TOOL_TEXT } from '#text/game.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import { brokenClue } from '../../../shared/game/clues.ts';
import { checkGuess } from '../../../shared/game/guess.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { explain } from '../../table/explain-refusal.ts';

export function objectionTo(word: string, board: WordBoard): string | undefined {
  const checked = checkGuess(board, word);
  return isRefusal(checked) ? explain(checked, board.rules) : undefined;
}

/** One board among several has a name, since the word may well suit another. */
export type AdvisedBoard = WordBoard & { name?: string };

export function warningOn(word: string, board: AdvisedBoard): string | undefined {
  const broken = brokenClue(word, board, 'strict');
  const warning = broken && TOOL_TEXT.warning(explain(broken, board.rules));
  return warning && board.name ? `${board.name} · ${warning}` : warning;
}
