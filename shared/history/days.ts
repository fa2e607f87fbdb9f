// Days in a row. Days are dailies' numbers, so no clock change or journey can add or drop one.

import { lastNumberOf } from '../own-series.ts';
import { numberIn, type Series } from '../series.ts';
import type { Streak } from './figures.ts';
import { countedOf, type Summary } from './summary.ts';

/** A daily counts if it is finished at most this many days after its date. */
export const GRACE_DAYS = 7;

export interface DaysInARow extends Streak {
  /** A missed day that can still be won in time, and the streak that it would carry on. */
  gap: { day: number; streak: number } | undefined;
}

/** The game that stands for each day of one daily: the first finished or, with none, one that was left. */
export function gamesByDay(games: readonly Summary[]): Map<number | undefined, Summary> {
  const left = games.filter(({ outcome }) => outcome === 'left');
  return new Map([...left, ...countedOf(games)].map((game) => [game.day, game]));
}

export const streakIn = (series: Series, games: readonly Summary[], date: string): DaysInARow =>
  daysInARow(games, numberIn(series, date), lastNumberOf(series));

/** Takes the games of one daily, and today's number. No day is missed after its `final` one. */
export function daysInARow(games: readonly Summary[], today: number, final = today): DaysInARow {
  const counted = countedOf(games);
  const finished = new Set(counted.map(({ day }) => day));
  const won = counted.flatMap(({ day, outcome, late }) => (outcome === 'won' && !late ? (day ?? []) : []));

  // The length of the run that ends on each day won.
  const runs = new Map<number, number>();
  let best = 0;
  for (const day of won.sort((a, b) => a - b)) {
    const run = (runs.get(day - 1) ?? 0) + 1;
    runs.set(day, run);
    best = Math.max(best, run);
  }

  // Today may be still to play. After a flight to the west, tomorrow may be played already.
  let last = finished.has(today) ? today : Math.min(today - 1, final);
  while (finished.has(last + 1)) last++;

  let gap: DaysInARow['gap'];
  for (let day = Math.min(today, final); day >= today - GRACE_DAYS; day--) {
    if (finished.has(day) && !runs.has(day)) break;
    const streak = runs.get(day - 1);
    if (streak && day < today && !finished.has(day)) gap = { day, streak };
  }
  return { current: runs.get(last) ?? 0, best, gap };
}
