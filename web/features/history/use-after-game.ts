import { useEffect, useMemo } from 'preact/hooks';
import type { Summary } from '../../../shared/history/summary.ts';
import { dailiesIn, numberIn, type Series } from '../../../shared/series.ts';
import { today } from '../../lib/today.ts';
import { askToPersist } from '../../storage/persistence.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { summaryOf } from '../../storage/summary-of.ts';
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
  return useMemo(() => {
    const game = summaryOf(saved);
    if (!game || !summaries) return game && { game };
    const toPlay = dailiesIn(game).filter((daily) => {
      const number = numberIn(daily, date);
      return !summaries.some(
        ({ series, day, outcome }) => series === daily.id && day === number && outcome !== 'left',
      );
    });
    return { game, standing: standingOf(game, summaries, date), toPlay };
  }, [saved, summaries, date]);
}
