// How someone plays, over many games. Each function takes the games that count, in the order of play.
import type { InLanguage } from '../game/language.ts';
import type { Summary } from './summary.ts';

/** The trend covers this many games at most. */
const TREND_GAMES = 40;
/** Each point of its line is the mean of this many games. */
export const SMOOTHING = 5;
/** An opener used less often says more of luck than of the word. */
export const FEWEST_OPENINGS = 3;

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

const meanOf = (values: readonly number[]): number | undefined =>
  values.length > 0 ? sumOf(values) / values.length : undefined;

/** Guesses or misses in a win. Undefined without one. */
export const meanSpent = (counted: readonly Summary[]): number | undefined =>
  meanOf(counted.filter(({ outcome }) => outcome === 'won').map(({ spent }) => spent));

export function hintsTaken(counted: readonly Summary[]): { hints: number; games: number } {
  const taken = counted.map(({ hints }) => hints).filter((hints) => hints !== undefined);
  return { hints: sumOf(taken), games: taken.length };
}

export interface SkillTrend {
  /** How many games have a score at all. */
  scored: number;
  /** The latest scores, oldest first. */
  scores: number[];
  mean: number;
  /** For each score, the mean of it and those just before. */
  line: number[];
  /** The means of the earlier and the later half, once each has enough games to compare. */
  halves: { games: number; before: number; after: number } | undefined;
}

export function skillTrend(counted: readonly Summary[]): SkillTrend | undefined {
  const all = counted.map(({ skill }) => skill).filter((skill) => skill !== undefined);
  if (all.length === 0) return undefined;
  const scores = all.slice(-TREND_GAMES);
  const rounded = (values: number[]): number => Math.round(meanOf(values) as number);
  const games = Math.floor(scores.length / 2);
  return {
    scored: all.length,
    scores,
    mean: rounded(scores),
    line: scores.map((_, at) => rounded(scores.slice(Math.max(0, at + 1 - SMOOTHING), at + 1))),
    halves:
      games >= SMOOTHING
        ? { games, before: rounded(scores.slice(-2 * games, -games)), after: rounded(scores.slice(-games)) }
        : undefined,
  };
}

export interface Opener extends InLanguage {
  word: string;
  played: number;
  won: number;
  /** Guesses in a win. */
  mean: number | undefined;
}

/** First words that were used often enough in one language, by share of wins, then by fewest guesses. */
export function bestOpeners(counted: readonly Summary[]): Opener[] {
  const byWord = new Map<string, Summary[]>();
  for (const game of counted) {
    const key = game.opener && `${game.language} ${game.opener}`;
    if (key && !byWord.get(key)?.push(game)) byWord.set(key, [game]);
  }
  return [...byWord.values()]
    .filter((games) => games.length >= FEWEST_OPENINGS)
    .map((games) => ({
      word: games[0]?.opener as string,
      language: games[0]?.language,
      played: games.length,
      won: games.filter(({ outcome }) => outcome === 'won').length,
      mean: meanSpent(games),
    }))
    .sort(
      (a, b) => b.won / b.played - a.won / a.played || (a.mean ?? 0) - (b.mean ?? 0) || b.played - a.played,
    );
}
