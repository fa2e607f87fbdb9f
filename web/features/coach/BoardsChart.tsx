import type { JSX } from 'preact';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import { COACH_TEXT } from '#text/coach.ts';
import type { BoardsStep } from '../../../shared/coach/review-boards.ts';
import { type InLanguage, languageOf } from '../../../shared/game/language.ts';
import { type Bar, Funnel } from './Chart.tsx';

/** The words still possible after each guess and hint, added up over the boards. */
export function BoardsChart({ steps, rules }: { steps: BoardsStep[]; rules: InLanguage }): JSX.Element {
  const barOf = (of: Bar['of'], label: string, count: number): Bar => ({
    of,
    label,
    left: { kind: 'known', count },
  });
  const bars = steps.map((step) => {
    if ('hint' in step) return barOf('hint', COACH_TEXT.hint[step.hint.hint], step.wordsAfter);
    const isWin = step.solved !== undefined && step.changes.length === 1;
    return barOf(isWin ? 'win' : 'guess', languageOf(rules).capitals(step.guess), step.wordsAfter);
  });
  const start = barOf('start', COACH_TEXT.start, steps[0]?.wordsBefore ?? 0);
  return <Funnel name={BOARDS_COACH_TEXT.chart} bars={[start, ...bars]} />;
}
