import type { JSX } from 'preact';
import { HISTORY_TEXT, STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { numeral } from '#text/locale.ts';
import type { Mode } from '../../../../shared/game/modes.ts';
import type { Figures } from '../../../../shared/history/figures.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { spendingOf } from '../../../game/spending.ts';
import { barsOf } from '../bars.ts';
import './chart.css';

interface ChartProps {
  mode: Mode;
  boards: number | undefined;
  figures: Figures;
  latest: Summary | undefined;
}

export function Chart({ mode, boards, figures, latest }: ChartProps): JSX.Element {
  return (
    <>
      <h2>{HISTORY_TEXT.chart[spendingOf(mode)]}</h2>
      <table class="guess-chart" aria-label={HISTORY_TEXT.chart[spendingOf(mode)]}>
        <tbody>
          {barsOf({ mode, boards }, figures, latest).map(({ spent = TEXT.lost, count, share, isMarked }) => (
            <tr key={spent} class={isMarked ? 'latest' : undefined}>
              <th scope="row">{spent}</th>
              <td>
                <div>
                  <i style={{ '--share': share }} />
                  {numeral(count)}
                  {isMarked && <em> {TEXT.latest}</em>}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
