// A game is a puzzle (rules and a secret) and a list of moves. Everything else is derived: see board.ts.
import type * as v from 'valibot';
import type { GameSchema, MoveSchema, RulesSchema } from './schemas.ts';

export type Rules = v.InferOutput<typeof RulesSchema>;
export type Move = v.InferOutput<typeof MoveSchema>;
export type Game = v.InferOutput<typeof GameSchema>;
export type Hint = Extract<Move, { hint: string }>;
export type LetterHint = Extract<Move, { hint: 'letter' }>;

export const withMove = ({ rules, secret, moves }: Game, move: Move): Game => ({
  rules,
  secret,
  moves: [...moves, move],
});

export const hintsOf = (moves: readonly Move[]): Hint[] => moves.filter((move) => 'hint' in move);

export const letterHintsOf = (moves: readonly Move[]): LetterHint[] =>
  moves.filter((move) => 'letter' in move);

export const guessesOf = (moves: readonly Move[]): string[] =>
  moves.filter((move) => 'guess' in move).map((move) => move.guess);

export const gaveUp = (moves: readonly Move[]): boolean => moves.some((move) => 'giveUp' in move);
