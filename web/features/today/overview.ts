// What the log says of today's dailies and of the games that were left unfinished.

import { addDays } from '../../../shared/calendar.ts';
import type { InLanguage } from '../../../shared/game/language.ts';
import { GRACE_DAYS, streakIn } from '../../../shared/history/days.ts';
import { byTime, type Summary } from '../../../shared/history/summary.ts';
import { phaseOn } from '../../../shared/own-series.ts';
import { dailiesIn, type Series } from '../../../shared/series.ts';
import { loadSeries } from '../../storage/own-dailies.ts';
import { isInProgress, type SavedGame } from '../../storage/saved-game.ts';
import { findDaySlot, findGame, findInSlot, findSummaries } from '../../table/find.ts';

/** Older ones are in the statistics. */
const MOST_UNDER_WAY = 4;

export interface DailyState {
  /** Undefined until a move is made. */
  saved: SavedGame | undefined;
  streak: number;
}

export interface Overview {
  /**
   * The own dailies, until their last day can no longer be won in time; those in the words' language; then any
   * other with a streak to keep up.
   */
  dailies: Map<Series, DailyState>;
  /** The latest first, without today's dailies. */
  underWay: SavedGame[];
  /** The log could not be read, so a daily that shows as unplayed may not be. */
  isBlocked: boolean;
}

/** Blocked storage leaves every puzzle open to play. */
const nothing = (): undefined => undefined;

export async function overviewOn(date: string, words: InLanguage): Promise<Overview> {
  const [{ summaries, isBlocked }, known] = await Promise.all([findSummaries(), loadSeries()]);
  const dailies = new Map<Series, DailyState>();
  const joined = known.filter(
    (series) => series.own && !series.own.isLeft && phaseOn(series, addDays(date, -GRACE_DAYS)) !== 'over',
  );
  const wanted = [...joined, ...dailiesIn(words)];
  for (const series of new Set([...wanted, ...known.filter(({ own }) => !own)])) {
    const games = summaries.filter((game) => game.series === series.id);
    const streak = streakIn(series, games, date).current;
    if (streak === 0 && !wanted.includes(series)) continue;
    const saved = await findInSlot(await findDaySlot(series, date)).catch(nothing);
    dailies.set(series, {
      saved: saved && (saved.finished || isInProgress(saved)) ? saved : undefined,
      streak,
    });
  }
  const todays = [...dailies.values()].map(({ saved }) => saved?.slot);
  const left = await Promise.all(leftOf(summaries, todays).map(({ id }) => findGame(id).catch(nothing)));
  return { dailies, underWay: left.flatMap((saved) => saved ?? []), isBlocked };
}

/** A puzzle is listed once, and not at all if another copy of it was finished. */
function leftOf(summaries: Summary[], shown: (string | undefined)[]): Summary[] {
  const seen = new Set([...shown, ...summaries.map(({ outcome, puzzle }) => outcome !== 'left' && puzzle)]);
  return summaries
    .filter(({ outcome }) => outcome === 'left')
    .sort((a, b) => byTime(b, a))
    .filter(({ id, puzzle = id }) => !seen.has(puzzle) && seen.add(puzzle))
    .slice(0, MOST_UNDER_WAY);
}
