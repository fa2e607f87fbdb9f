import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nextLocalMidnight } from '../../../shared/calendar.ts';
import { daysInARow } from '../../../shared/history/days.ts';
import type { Summary } from '../../../shared/history/summary.ts';
import { dateIn, numberIn, SERIES, type Series, seriesWithId } from '../../../shared/series.ts';
import { dailyHref } from '../../lib/addresses.ts';
import { now } from '../../lib/clock.ts';
import { route } from '../../lib/route.ts';
import { today } from '../../lib/today.ts';
import { askToPersist } from '../../storage/persistence.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { summaryOf } from '../../storage/summary-of.ts';
import { useCell } from '../../ui/use-cell.ts';
import { groupOf } from './groups.ts';
import { HISTORY_TEXT as TEXT } from './text.ts';
import { useSummaries } from './use-summaries.ts';
import './after-game.css';

let hasAsked = false;

/** Once a visit, at a pause in play: there is now something to lose. */
function askOnce(): void {
  if (!hasAsked) askToPersist();
  hasAsked = true;
}

/** The history's part in any ending. Only a daily has something to show. */
export function AfterGame({ saved }: { saved: SavedGame }): JSX.Element | null {
  useEffect(askOnce, []);
  const game = summaryOf(saved);
  const series = seriesWithId(game?.series);
  return game && series ? <AfterDaily game={game} series={series} /> : null;
}

function AfterDaily({ game, series }: { game: Summary; series: Series }): JSX.Element {
  const date = useCell(today);
  const { summaries } = useSummaries() ?? {};
  // The room is kept, so that the buttons below do not jump.
  if (!summaries) return <div class="after-daily" />;

  const gamesOf = ({ id }: Series): Summary[] => summaries.filter((each) => each.series === id);
  const { current, best, gap } = daysInARow(gamesOf(series), numberIn(series, date));
  const isToPlay = (daily: Series): boolean =>
    !gamesOf(daily).some(({ day, outcome }) => day === numberIn(daily, date) && outcome !== 'left');
  // On today's own address, the notice of a new day is the way on.
  const isElsewhere = (daily: Series): boolean =>
    daily !== series || !/^(daily(\/[^/]*)?)?$/.test(route.value);
  const next = SERIES.find((daily) => isToPlay(daily) && isElsewhere(daily));

  return (
    <div class="after-daily">
      <p>
        <a class="streak" href={`#/statistics/${groupOf(game).id}`}>
          {current > 0 ? TEXT.daysInARow(current) : TEXT.noStreak(best)}
        </a>
        {game.late && game.outcome === 'won' && <span>{TEXT.late}</span>}
        {isToPlay(series) ? <span>{TEXT.ready}</span> : <Countdown />}
        {gap && <a href={dailyHref(series, dateIn(series, gap.day))}>{TEXT.saveStreak(gap.day)}</a>}
      </p>
      <a class="button" href={next ? dailyHref(next) : `#/${game.mode}`}>
        {next?.name ?? TEXT.random}
      </a>
    </div>
  );
}

function minutesToMidnight(): number {
  const time = now();
  return Math.ceil((nextLocalMidnight(time).getTime() - time.getTime()) / 60_000);
}

/** In minutes, since ticking seconds would pull the eye from the result. */
function Countdown(): JSX.Element {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(minutesToMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{TEXT.nextIn(minutes)}</span>;
}
