// Points, ranks, streaks and head to head, from each player's results of one daily.
import { addDays } from '../calendar.ts';
import type { Result } from '../results/result.ts';
import { sum } from '../solver/lists.ts';
import { datesIn, type Period } from './period.ts';

export type Score = Pick<Result, 'outcome' | 'budget' | 'spent' | 'hints' | 'late'>;

/** One player's, by date. */
export type Days = ReadonlyMap<string, Score>;

export interface Standing {
  player: string;
  /** Shared by those with the same points. */
  rank: number;
  points: number;
  wins: number;
  /** The points of each day of the period, if it was played. */
  days: (number | undefined)[];
}

export const pointsOf = ({ outcome, budget, spent, hints }: Score): number =>
  outcome === 'won' ? 1 + Math.max(0, budget - spent - hints) : 0;

/** Best first. Players who are level keep the order in which they were given. */
export function standingsOf(players: ReadonlyMap<string, Days>, period: Period): Standing[] {
  const dates = datesIn(period);
  const rows = [...players].map(([player, scores]) => {
    const days = dates.map((date) => scores.get(date)).map((score) => score && pointsOf(score));
    return { player, days, points: sum(days.map((each) => each ?? 0)), wins: days.filter(Boolean).length };
  });
  rows.sort((a, b) => b.points - a.points);
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ points }) => points === row.points) + 1 }));
}

/**
 * Days won in a row when the period ended, or so far. `from` is the first of them. The days from `open` on may be
 * still to play, and somebody further east may have played one already.
 */
export function streakOf(days: Days, { last }: Period, open: string): { length: number; from: string } {
  let date = last;
  while (date >= open && !days.has(date)) date = addDays(date, -1);
  let length = 0;
  for (; days.get(date)?.outcome === 'won' && !days.get(date)?.late; length++) date = addDays(date, -1);
  return { length, from: addDays(date, 1) };
}

/** Of the days that both played, those on which the first had more points, as many, and fewer. */
export function headToHead(one: Standing, other: Standing): Record<'ahead' | 'level' | 'behind', number> {
  const tally = { ahead: 0, level: 0, behind: 0 };
  for (const [at, points] of one.days.entries()) {
    const theirs = other.days[at];
    if (points === undefined || theirs === undefined) continue;
    tally[points > theirs ? 'ahead' : points < theirs ? 'behind' : 'level']++;
  }
  return tally;
}
