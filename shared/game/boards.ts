// A game of several boards is as many games of one word, which share their guesses. Here it is taken apart, so
// that marks, checks, candidates and hints are those of the word kind.
import type { Board, MultiBoard, WordBoard } from './board.ts';
import type { Game, Move, Rules } from './game.ts';
import { languageOf } from './language.ts';

export const isMultiBoard = (board: Board): board is MultiBoard => 'boards' in board;

/** A game's secret or answer, a board at a time. */
export const wordsOf = ({ boards }: Pick<Rules, 'boards'>, secret: string): string[] =>
  boards ? secret.split(' ') : [secret];

const alone = ({ boards: _, ...rules }: Rules): Rules => rules;

/** What one board has seen: its own hints, and every other move up to the guess that solved it. */
function movesOn(moves: readonly Move[], at: number, key: string | undefined): Move[] {
  const end = moves.findIndex((move) => 'guess' in move && move.guess === key) + 1 || undefined;
  return moves.slice(0, end).filter((move) => !('hint' in move) || move.board === at + 1);
}

/** Each board's game, in the order of the secrets. Any other game is its own only part. */
export function gamesOf(game: Game): Game[] {
  const { rules, secret, moves } = game;
  if (!rules.boards) return [game];
  const single = alone(rules);
  return wordsOf(rules, secret).map((word, at) => ({
    rules: single,
    secret: word,
    moves: movesOn(moves, at, languageOf(rules).fold(word)),
  }));
}

/** Each board as the board of a game of one word. */
export function partsOf({ mode, length, status, rules, moves, boards }: MultiBoard): WordBoard[] {
  return boards.map(({ solved, guesses, ...told }, at) => ({
    mode,
    length,
    guesses,
    status: solved ? 'won' : status,
    remaining: rules.budget - guesses.length,
    rules: alone(rules),
    moves: movesOn(moves, at, solved ? guesses.at(-1)?.text : undefined),
    ...told,
  }));
}

export const solvedIn = ({ boards }: MultiBoard): number => boards.filter(({ solved }) => solved).length;

/** A guess solves one board at most. */
export const isOutOfReach = (board: MultiBoard): boolean =>
  board.boards.length - solvedIn(board) > board.remaining;
