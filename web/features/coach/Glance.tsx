import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';
import type { Scores } from './scores.ts';
import './glance.css';

/** Skill and luck in one line, from `useScores`. It takes the same room while they are undefined. */
export function Glance({ scores }: { scores: Scores | undefined }): JSX.Element {
  return (
    <p class="glance" aria-busy={!scores}>
      {(['skill', 'luck'] as const).map((name) => (
        <span key={name} data-glance={name} style={{ '--score': scores?.[name] ?? 0 }}>
          <i />
          {COACH_TEXT[name]} <b>{scores?.[name] ?? (scores ? '–' : '…')}</b>{' '}
        </span>
      ))}
    </p>
  );
}
