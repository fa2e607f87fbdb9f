import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';

/** One turn's score, from 0 to 100. Skill fills its line from the left; luck leans either way from the middle. */
export function Score({ of, score }: { of: 'skill' | 'luck'; score: number }): JSX.Element {
  const origin = of === 'luck' ? 50 : 0;
  const span = { '--from': `${Math.min(origin, score)}%`, '--to': `${Math.max(origin, score)}%` };
  return (
    <p class="score" data-score={of}>
      <span class="score-name">{COACH_TEXT[of]}</span> <b>{score}</b> <span class="score-line" style={span} />
    </p>
  );
}
