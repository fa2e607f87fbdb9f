import type { JSX } from 'preact';
import type { Turn } from '../../../shared/coach/review.ts';
import { COACH_TEXT } from './text.ts';

/** Words still possible after each guess. The scale is logarithmic, or all but the first bar would vanish. */
export function Chart({ turns }: { turns: Turn[] }): JSX.Element {
  const rows = [
    { label: COACH_TEXT.start, count: turns[0]?.before.count ?? 0, won: false },
    ...turns.map(({ board, after }) => ({
      label: board.guesses.at(-1)?.text.toUpperCase(),
      count: after.count,
      won: board.status === 'won',
    })),
  ];
  const longest = Math.log1p(Math.max(1, ...rows.map(({ count }) => count)));
  return (
    <table class="funnel" aria-label={COACH_TEXT.chart}>
      <tbody>
        {rows.map(({ label, count, won }, index) => (
          <tr key={index} style={{ '--share': Math.log1p(count) / longest, '--at': index }}>
            <th scope="row">
              <span translate={index === 0}>{label}</span>
            </th>
            <td>
              {count > 0 && <i />}
              {won ? <b>{COACH_TEXT.found}</b> : count.toLocaleString('en')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
