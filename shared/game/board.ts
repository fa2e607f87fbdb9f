import type * as v from 'valibot';
import { type Game, gaveUp, guessesOf } from './game.ts';
import { hangmanProgress } from './hangman.ts';
import { languageOf } from './language.ts';
import { markGuess } from './marks.ts';
import { type Difficulty, type KindName, kindNameOf } from './modes.ts';
import type { BoardSchema } from './schemas.ts';

export type Board = v.InferOutput<typeof BoardSchema>;
export type WordBoard = Extract<Board, { length: number }>;
export type HangmanBoard = Extract<Board, { mask: string }>;

export interface Boards extends Record<KindName, Board> {
  word: WordBoard;
  hangman: HangmanBoard;
}

/** Takes the case for the board's kind. A new kind fails the type check wherever it lacks one. */
export function byKind<T>(board: Board, cases: { [Name in KindName]: (board: Boards[Name]) => T }): T {
  return cases[kindNameOf(board)](board as never);
}

/** The part of a board that is a kind's own, and what the guesses have come to. */
export type Progress<B> = Omit<B, Exclude<keyof Board, 'guesses'>> & { solved: boolean; spent: number };

function wordProgress({ rules, secret: spelled, moves }: Game): Progress<WordBoard> {
  const secret = languageOf(rules).fold(spelled);
  const guesses = guessesOf(moves).map((text) => ({ text, marks: markGuess(text, secret) }));
  return { length: secret.length, guesses, solved: guesses.at(-1)?.text === secret, spent: guesses.length };
}

const PROGRESS: { [Name in KindName]: (game: Game) => Progress<Boards[Name]> } = {
  word: wordProgress,
  hangman: hangmanProgress,
};

/** Reads no word list, so a past game looks the same for ever. */
export function boardOf(game: Game): Board {
  const { rules, secret, moves } = game;
  const { solved, spent, ...face } = PROGRESS[kindNameOf(rules)](game);
  const remaining = Math.max(0, rules.budget - spent);
  const board = { mode: rules.mode, ...face, status: 'playing', remaining, rules, moves } as Board;
  if (!solved && remaining > 0 && !gaveUp(moves)) return board;
  return { ...board, status: solved ? 'won' : 'lost', answer: secret, score: solved ? 1 : 0 };
}

export function difficultyOf({ rules, moves }: Pick<Game, 'rules' | 'moves'>): Difficulty {
  return moves.findLast((move) => 'difficulty' in move)?.difficulty ?? rules.difficulty ?? 'normal';
}
