import type * as v from 'valibot';
import { type Game, gaveUp, guessesOf, type Rules } from './game.ts';
import { hangmanProgress } from './hangman.ts';
import { languageOf } from './language.ts';
import { markGuess } from './marks.ts';
import { type Difficulty, type KindName, kindNameOf } from './modes.ts';
import type { BoardSchema } from './schemas.ts';

export type Board = v.InferOutput<typeof BoardSchema>;
export type MultiBoard = Extract<Board, { boards: unknown }>;
export type WordBoard = Exclude<Extract<Board, { length: number }>, MultiBoard>;
export type HangmanBoard = Extract<Board, { mask: string }>;

/** Several boards are played by the word kind's rules, and are shown and told in a way of their own. */
export type BoardKind = KindName | 'boards';

export interface Boards extends Record<BoardKind, Board> {
  word: WordBoard;
  hangman: HangmanBoard;
  boards: MultiBoard;
}

export const boardKindOf = (rules: Pick<Rules, 'mode' | 'boards'>): BoardKind =>
  rules.boards ? 'boards' : kindNameOf(rules);

/** Takes the case for the board's kind. A new kind fails the type check wherever it lacks one. */
export function byKind<T>(board: Board, cases: { [Name in BoardKind]: (board: Boards[Name]) => T }): T {
  return cases[boardKindOf(board.rules)](board as never);
}

/** The part of a board that is a kind's own, and what the guesses have come to. */
export type Progress<B> = [
  face: Omit<B, Exclude<keyof Board, 'guesses'>> & Pick<Rules, 'mode'>,
  solved: boolean,
  spent: number,
];

function wordProgress({ rules, secret: spelled, moves }: Game): Progress<WordBoard> {
  const secret = languageOf(rules).fold(spelled);
  const texts = guessesOf(moves);
  const guesses = texts
    .slice(0, texts.indexOf(secret) + 1 || undefined)
    .map((text) => ({ text, marks: markGuess(text, secret) }));
  return [{ mode: rules.mode, length: secret.length, guesses }, texts.includes(secret), guesses.length];
}

function boardsProgress({ rules, secret, moves }: Game): Progress<MultiBoard> {
  const guesses = guessesOf(moves).map((text) => ({ text }));
  const isOver = guesses.length >= rules.budget || gaveUp(moves);
  const boards = secret.split(' ').map((answer) => {
    const [{ guesses }, solved] = wordProgress({ rules, secret: answer, moves });
    return { solved, guesses, answer: solved || isOver ? answer : undefined };
  });
  const length = languageOf(rules).fold(secret).indexOf(' ');
  return [
    { mode: rules.mode, length, guesses, boards },
    boards.every(({ solved }) => solved),
    guesses.length,
  ];
}

const PROGRESS: { [Name in BoardKind]: (game: Game) => Progress<Boards[Name]> } = {
  word: wordProgress,
  hangman: hangmanProgress,
  boards: boardsProgress,
};

/** Reads no word list, so a past game looks the same for ever. */
export function boardOf(game: Game): Board {
  const { rules, secret, moves } = game;
  const [face, solved, spent] = PROGRESS[boardKindOf(rules)](game);
  // Filled in place: a spread would take longer than all the marking.
  const board = face as Board;
  board.status = solved ? 'won' : spent < rules.budget && !gaveUp(moves) ? 'playing' : 'lost';
  board.remaining = Math.max(0, rules.budget - spent);
  board.rules = rules;
  board.moves = moves;
  return board.status === 'playing' ? board : { ...board, answer: secret, score: +solved };
}

export function difficultyOf({ rules, moves }: Pick<Game, 'rules' | 'moves'>): Difficulty {
  return moves.findLast((move) => 'difficulty' in move)?.difficulty ?? rules.difficulty ?? 'normal';
}
