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

export function warningOn(word: string, board: WordBoard): string | undefined {
  const broken = brokenClue(word, board, 'strict');
  return broken && TOOL_TEXT.warning(explain(broken, board.rules));
}
