import { useEffect, useMemo } from 'preact/hooks';
import type { Summary } from '../../../shared/history/summary.ts';
import { phaseOn } from '../../../shared/own-series.ts';
import { dailiesIn, numberIn, type Series } from '../../../shared/series.ts';
import { useSeries } from '../../game/daily/use-series.ts';
import { today } from '../../lib/today.ts';
import { askToPersist } from '../../storage/persistence.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { summaryOf } from '../../storage/summary-of.ts';
import { boardShown } from '../../table/board-shown.ts';
import { useCell } from '../../ui/use-cell.ts';
import { type Standing, standingOf } from './standing.ts';
import { useSummaries } from './use-summaries.ts';

let hasAsked = false;

/** Once a visit, at a pause in play: there is now something to lose. */
function askOnce(): void {
  if (!hasAsked) askToPersist();
  hasAsked = true;
}

/** All but the game itself is missing until the log has been read. */
export interface AfterGameProps {
  game: Summary;
  standing?: Standing;
  /** The dailies that are unfinished today. */
  toPlay?: Series[];
}

/** The history's part in an ending. Undefined for a game that is not the owner's. */
export function useAfterGame(saved: SavedGame): AfterGameProps | undefined {
  useEffect(askOnce, []);
  const date = useCell(today);
  const { summaries } = useSummaries() ?? {};
  const known = useSeries();
  return useMemo(() => {
    const game = summaryOf(saved);
    if (!game || !summaries || !known) return game && { game };
    const own = known.filter(
      (each) => each.own && !each.own.isLeft && !each.own.isSetter && phaseOn(each, date) === 'running',
    );
    // Whoever has caught up on a day of an own daily is led to its puzzle of today first.
    const dailies = new Set([...own.filter(({ id }) => id === game.series), ...dailiesIn(game), ...own]);
    const toPlay = [...dailies].filter((daily) => {
      const number = numberIn(daily, date);
      return !summaries.some(
        ({ series, day, outcome }) => series === daily.id && day === number && outcome !== 'left',
      );
    });
    return { game, standing: standingOf(game, summaries, date, boardShown(saved).rules.budget), toPlay };
  }, [saved, summaries, known, date]);
}
