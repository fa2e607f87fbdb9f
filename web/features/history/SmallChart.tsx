import type { JSX } from 'preact';
import { HISTORY_TEXT as TEXT } from '#text/history.ts';
import type { Mode } from '../../../shared/game/modes.ts';
import { spendingOf } from '../../game/spending.ts';
import type { Bar } from './bars.ts';
import { OUTCOME_SIGNS } from './signs.ts';
import './small-chart.css';

/** With more bars, there is room for a number only under this game's and every other one. */
const MOST_NUMBERED = 8;

/** The statistics' chart, stood on end to fit an ending, with this game's bar inked. */
export function SmallChart({ mode, bars }: { mode: Mode; bars: Bar[] }): JSX.Element {
  const told = bars.flatMap(({ spent, count, isMarked }) =>
    count > 0
      ? [
          spent === undefined ? TEXT.lostBar(count) : TEXT.wonBar[spendingOf(mode)](count, spent),
          ...(isMarked ? [TEXT.thisGame] : []),
        ]
      : [],
  );
  const marked = Math.max(
    0,
    bars.findIndex(({ isMarked }) => isMarked),
  );
  const isNumbered = (at: number): boolean =>
    bars.length <= MOST_NUMBERED || (at - marked) % 2 === 0 || at === bars.length - 1;
  return (
    <div class="small-chart" role="img" aria-label={told.join(' ')}>
      <small>{TEXT.chart[spendingOf(mode)]}</small>
      <div>
        {bars.map(({ spent, share, isMarked }, at) => (
          <span key={at} class={isMarked ? 'marked' : undefined} style={{ '--share': share }}>
            <i />
            <b>{isNumbered(at) && (spent ?? OUTCOME_SIGNS.lost)}</b>
          </span>
        ))}
      </div>
    </div>
  );
}
