import type { JSX } from 'preact';
import { MODE_RULES, type Mode, range } from '../../../../shared/game/modes.ts';
import type { Figures } from '../../../../shared/history/figures.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { numeral } from '../../../../shared/text/phrases.ts';
import { STATISTICS_TEXT as TEXT } from './text.ts';
import './chart.css';

/** As many as the daily has turns, so that a first win is not a lone bar. */
const FEWEST_BARS = 5;

interface ChartProps {
  mode: Mode;
  figures: Figures;
  latest: Summary | undefined;
}

export function Chart({ mode, figures: { played, won, winsBySpent }, latest }: ChartProps): JSX.Element {
  // A hint can finish a game before any guess is spent.
  const min = Math.min(MODE_RULES[mode].hitsCost ? 1 : 0, ...winsBySpent.keys());
  const bars = [
    ...range({ min, max: Math.max(FEWEST_BARS, ...winsBySpent.keys()) }).map((spent) => ({
      name: String(spent),
      count: winsBySpent.get(spent) ?? 0,
      isLatest: latest?.outcome === 'won' && latest.spent === spent,
    })),
    { name: TEXT.lost, count: played - won, isLatest: latest?.outcome === 'lost' },
  ];
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <>
      <h2>{TEXT.chart(mode)}</h2>
      <table class="guess-chart" aria-label={TEXT.chart(mode)}>
        <tbody>
          {bars.map(({ name, count, isLatest }) => (
            <tr key={name} class={isLatest ? 'latest' : undefined}>
              <th scope="row">{name}</th>
              <td>
                <div>
                  <i style={{ '--share': count / most }} />
                  {numeral(count)}
                  {isLatest && <em> {TEXT.latest}</em>}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
