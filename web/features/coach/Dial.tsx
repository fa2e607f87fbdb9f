import type { JSX } from 'preact';
import { COACH_TEXT, LUCK_NAMES, SKILL_NAMES } from '#text/coach.ts';
import './dial.css';

interface DialProps {
  of: 'skill' | 'luck';
  /** From 0 to 100. */
  score: number | undefined;
  /** What to say where there is no score. */
  absent: string;
}

/** Each name holds from its score upwards. */
const NAMES: Record<DialProps['of'], [least: number, name: string][]> = {
  skill: [
    [95, SKILL_NAMES.masterly],
    [80, SKILL_NAMES.sharp],
    [60, SKILL_NAMES.steady],
    [0, SKILL_NAMES.adventurous],
  ],
  luck: [
    [70, LUCK_NAMES.charmed],
    [56, LUCK_NAMES.lucky],
    [45, LUCK_NAMES.average],
    [31, LUCK_NAMES.unlucky],
    [0, LUCK_NAMES.against],
  ],
};
/** Three quarters of a circle, open at the bottom. */
const ARC = 'M20.3 79.7A42 42 0 1 1 79.7 79.7';

/** A whole game's score, as an arc that a pen draws. */
export function Dial({ of, score, absent }: DialProps): JSX.Element {
  const caption = score === undefined ? absent : NAMES[of].find(([least]) => score >= least)?.[1];
  return (
    <p class="dial" data-score={of}>
      <svg viewBox="0 0 100 88" aria-hidden="true">
        <path d={ARC} />
        {Boolean(score) && <path class="inked" d={ARC} pathLength={100} stroke-dasharray={`${score} 200`} />}
      </svg>
      <span class="score-name">{COACH_TEXT[of]}</span> <b>{score ?? '–'}</b> <em>{caption}</em>
    </p>
  );
}
