import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';
import { numeral } from '#text/locale.ts';
import type { Fitting, Step } from '../../../shared/coach/review.ts';
import './chart.css';

export interface Bar {
  of: 'start' | 'hint' | 'guess' | 'win';
  label: string;
  left: Pick<Fitting, 'kind' | 'count'>;
}

/** Words still possible after each guess and hint. */
export function Chart({ steps, capitals }: { steps: Step[]; capitals(text: string): string }): JSX.Element {
  const barOf = (step: Step): Bar => {
    if ('hint' in step) return { of: 'hint', label: COACH_TEXT.hint[step.hint.hint], left: step.after };
    const { status, guesses } = step.board;
    return {
      of: status === 'won' ? 'win' : 'guess',
      label: capitals(guesses.at(-1)?.text ?? ''),
      left: step.after,
    };
  };
  const start = steps
    .slice(0, 1)
    .map(({ before }): Bar => ({ of: 'start', label: COACH_TEXT.start, left: before }));
  return <Funnel name={COACH_TEXT.chart} bars={[...start, ...steps.map(barOf)]} />;
}

/** The scale is logarithmic, or all but the first bar would vanish. */
export function Funnel({ name, bars }: { name: string; bars: Bar[] }): JSX.Element {
  const longest = Math.log1p(Math.max(1, ...bars.map(({ left }) => left.count)));
  return (
    <table class="funnel" aria-label={name}>
      <tbody>
        {bars.map(({ of, label, left: { kind, count } }, index) => (
          <tr key={index} data-step={of} style={{ '--share': Math.log1p(count) / longest, '--at': index }}>
            <th scope="row">
              <span translate={of === 'start' || of === 'hint'}>{label}</span>
            </th>
            <td>
              <div>
                {count > 0 && <i />}
                {of === 'win' ? (
                  <b>{COACH_TEXT.found}</b>
                ) : kind === 'rare' && count > 0 ? (
                  COACH_TEXT.rareCount(count)
                ) : (
                  numeral(count)
                )}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
