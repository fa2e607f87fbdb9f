import { type Board, boardOf } from './board.ts';
import { gamesOf } from './boards.ts';
import { type Game, withMove } from './game.ts';
import { kindOf } from './kinds.ts';
import { languageOf } from './language.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { tidy } from './tidy.ts';

/** Any board that is still in play has seen every guess, so the others need not be marked. */
function boardInPlay(game: Game): Board {
  for (const part of game.rules.boards ? gamesOf(game) : []) {
    const board = boardOf(part);
    if (board.status === 'playing') return board;
  }
  return boardOf(game);
}

/** Applies a guess to a game. `isWord` is the dictionary's verdict on it, where one was asked. */
export function updateGuess(game: Game, typed: string, isWord = true): Game | Refusal {
  const guess = checkGuess(boardInPlay(game), typed, isWord);
  return isRefusal(guess) ? guess : withMove(game, { guess });
}

/** Turns typed text into a guess. It needs no secret, so the app can refuse without asking the worker. */
export function checkGuess(board: Board, typed: string, isWord = true): string | Refusal {
  if (board.status !== 'playing') return { code: 'game-over' };
  const text = languageOf(board.rules).fold(tidy(typed));
  return text ? kindOf(board).checkGuess(board, text, isWord) : { code: 'empty-guess' };
}
