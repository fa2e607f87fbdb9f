// How one move is scored. docs/solver.md gives the formulas in words.
import type { Board } from '../game/board.ts';
import { sum } from '../solver/lists.ts';

/** What a move could be expected to achieve, before its reply was known. */
export interface Prospect {
  /** The word or the letter. */
  text: string;
  /**
   * The share of the possible words that the best play found still wins against; against the evil opponent,
   * 1 or 0. Absent where it is too far off to tell.
   */
  winChance?: number | undefined;
  /** The chance that it is right: the answer itself, or in Hangman a letter of it. Not against the evil opponent. */
  hitChance?: number;
  /** Guess the Word: the words that it leaves on average, or that the evil opponent keeps. */
  wordsLeft?: number;
  /** Guess the Word: the most words that it may leave. */
  mostLeft?: number;
  /** Hangman against the evil opponent: the misses of the best play found, this move included. */
  misses?: number;
  /** What it does for the turns to come. Only its ratio to another move's has a meaning. */
  progress: number;
}

/** The coach, looking at one board. It never sees the secret. */
export interface Judge {
  best(): Prospect;
  weigh(guess: string): Prospect;
  /** Takes the board once the guess was answered. Undefined where chance had no part. */
  luck(after: Board): number | undefined;
}

export interface Verdict {
  played: Prospect;
  coach: Prospect;
  /** 0 to 100, from the choice alone. */
  skill: number;
  /** 0 to 100, from the reply alone; 50 is average. Absent where chance had no part. */
  luck: number | undefined;
}

/** Sums of the same numbers in another order may differ by this much. */
const ROUNDING = 1e-9;

export const isLess = (a: number | undefined, b: number | undefined): boolean =>
  a !== undefined && b !== undefined && a < b - ROUNDING;

const shareOf = (mine = 1, best = 1): number => (isLess(mine, best) ? mine / best : 1);

/** 100 is kept for a move that is as good as the coach's, so no lesser one is rounded up to it. */
export function skillOf(played: Prospect, coach: Prospect): number {
  if (isLess(coach.winChance, played.winChance)) return 100;
  const share = shareOf(played.winChance, coach.winChance) * shareOf(played.progress, coach.progress);
  return share === 1 ? 100 : Math.min(99, Math.round(100 * share));
}

/** For sorting: the best chance to win first, and then the most progress. */
export const byMerit = (a: Prospect, b: Prospect): number =>
  (b.winChance ?? 1) - (a.winChance ?? 1) || b.progress - a.progress;

/** The chance of a worse outcome, plus half the chance of an equal one, out of 100. */
export function luckOf(worse: number, equal: number): number | undefined {
  return equal > 0 && equal < 1 ? Math.round(100 * (worse + equal / 2)) : undefined;
}

/** A game's score, over the turns that have one. */
export function meanOf(scores: (number | undefined)[]): number | undefined {
  const given = scores.filter((score) => score !== undefined);
  return given.length > 0 ? Math.round(sum(given) / given.length) : undefined;
}
