import { type Board, byKind } from '../game/board.ts';
import { isMultiBoard, solvedIn } from '../game/boards.ts';
import { gaveUp, hintsOf } from '../game/game.ts';
import { isHit } from '../game/hangman.ts';
import type { Marks, Result } from './result.ts';

/** What a result says of a finished game in the clear. */
export function tell(board: Board): Pick<Result, 'outcome' | 'spent' | 'solved' | 'hints' | 'marks'> {
  if (board.status === 'playing') throw new Error('Only a finished game has a result');
  return {
    outcome: board.status === 'lost' && gaveUp(board.moves) ? 'gave-up' : board.status,
    spent: board.rules.budget - board.remaining,
    ...(isMultiBoard(board) && { solved: solvedIn(board) }),
    hints: hintsOf(board.moves).length,
    marks: byKind<Marks>(board, {
      word: ({ guesses }) => ({ boards: [guesses.map(({ marks }) => marks)] }),
      boards: ({ boards }) => ({ boards: boards.map(({ guesses }) => guesses.map(({ marks }) => marks)) }),
      hangman: ({ guesses }) => ({
        guesses: guesses.map((guess) => ({ hit: isHit(guess), whole: guess.text.length > 1 })),
      }),
    }),
  };
}
