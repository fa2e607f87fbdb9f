import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';

export function AboutScores(): JSX.Element {
  return (
    <details class="about-scores">
      <summary>{COACH_TEXT.about}</summary>
      <p>{COACH_TEXT.aboutSkill}</p>
      <p>{COACH_TEXT.aboutLuck}</p>
    </details>
  );
}
