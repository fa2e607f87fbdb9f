import type { JSX } from 'preact';
import { HISTORY_TEXT as TEXT } from '#text/history.ts';
import { nextMilestone } from '../../../shared/history/milestones.ts';
import { lastNumberOf } from '../../../shared/own-series.ts';
import { dateIn, numberIn, type Series } from '../../../shared/series.ts';
import { dailyHref } from '../../lib/addresses.ts';
import { today } from '../../lib/today.ts';
import { Countdown } from './Countdown.tsx';
import { groupOf } from './groups.ts';
import { SmallChart } from './SmallChart.tsx';
import type { Standing } from './standing.ts';
import type { AfterGameProps } from './use-after-game.ts';
import './after-game.css';

/** The streak and the chart. Their room is kept while the log is read, so that nothing jumps. */
export function AfterGame({ game, standing, toPlay }: AfterGameProps): JSX.Element {
  const { id, series } = groupOf(game);
  const text = series ? TEXT.days : TEXT.wins;
  return (
    <div class="after-game">
      <div class="standing">
        {standing && (
          <>
            <p>
              <a class="streak" href={`#/statistics/${id}`}>
                {standing.current > 0 ? text.inARow(standing.current) : text.none(standing.best)}
              </a>
              {/* There is room for two more lines, and the clock matters least. */}
              {series &&
                !(standing.gap && standing.isMilestone) &&
                (toPlay?.some((each) => each.id === series.id) ? (
                  <span>{TEXT.ready}</span>
                ) : (
                  <Countdown series={series} />
                ))}
              <Outlook standing={standing} series={series} />
            </p>
            <SmallChart mode={game.mode} bars={standing.bars} />
          </>
        )}
      </div>
      {game.late && game.outcome === 'won' && <p>{TEXT.late}</p>}
    </div>
  );
}

/** A milestone reached and a day that can save a streak or, with neither, the milestone to come. */
function Outlook({
  standing,
  series,
}: {
  standing: Standing;
  series: Series | undefined;
}): JSX.Element | null {
  const { current, gap, isMilestone } = standing;
  const text = series ? TEXT.days : TEXT.wins;
  // A daily that ends has no milestone to promise beyond its last day.
  const left = series ? lastNumberOf(series) - numberIn(series, today.value) : Number.POSITIVE_INFINITY;
  if (!gap && !isMilestone && left < (current > 0 ? nextMilestone(current) - current : 1)) return null;
  if (!gap && !isMilestone)
    return <span>{current > 0 ? text.toGo(nextMilestone(current)) : TEXT.startStreak}</span>;
  return (
    <>
      {isMilestone && <strong class="milestone">{text.reached(current)}</strong>}
      {series && gap && <a href={dailyHref(series, dateIn(series, gap.day))}>{TEXT.saveStreak(gap.day)}</a>}
    </>
  );
}
