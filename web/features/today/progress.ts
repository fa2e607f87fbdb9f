import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { WORD_TEXT } from '#text/first.ts';
import { TODAY_TEXT, WON_WITH } from '#text/today.ts';
import { type Board, byKind } from '../../../shared/game/board.ts';
import { solvedIn } from '../../../shared/game/boards.ts';
import { kindNameOf } from '../../../shared/game/modes.ts';
import { leftOf } from '../../game/hangman/narrator.ts';

/** How far a game has come, in a few words that spoil nothing. */
export function progressOf(board: Board): string {
  if (board.status === 'lost') return TODAY_TEXT.lost;
  if (board.status === 'won') return WON_WITH[kindNameOf(board)](board.rules.budget - board.remaining);
  return byKind(board, {
    word: ({ remaining }) => WORD_TEXT.left(remaining),
    boards: (each) => BOARDS_ELSEWHERE.found(solvedIn(each), each.boards.length),
    hangman: leftOf,
  });
}
