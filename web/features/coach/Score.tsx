import type { JSX } from 'preact';
import { COACH_TEXT } from './text.ts';

interface ScoreProps {
  of: 'skill' | 'luck';
  /** From 0 to 100. */
  score: number | undefined;
  caption?: string;
}

/** Skill fills its line from the left. Luck leans one way or the other from the middle. */
export function Score({ of, score, caption }: ScoreProps): JSX.Element {
  const origin = of === 'luck' ? 50 : 0;
  const value = score ?? origin;
  const span = {
    '--from': `${Math.min(origin, value)}%`,
    '--to': `${Math.max(origin, value)}%`,
  };
  return (
    <p class="score" data-score={of}>
      <span class="score-name">{COACH_TEXT[of]}</span> <b>{score ?? '–'}</b>{' '}
      <span class="score-line" style={span} />
      {caption && <em>{caption}</em>}
    </p>
  );
}
