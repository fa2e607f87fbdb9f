import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import type { MarkedGuess } from '../../../shared/game/marks.ts';
import { SIGNS } from './signs.ts';

/** Stays beside the first row that has a sign. Then it keeps its room, so that the board does not move. */
export function Legend({ guesses }: { guesses: MarkedGuess[] }): JSX.Element {
  const isLearnt = guesses.slice(0, -1).some(({ marks }) => marks.some((mark) => SIGNS[mark]));
  return (
    <p class={isLearnt ? 'legend learnt' : 'legend'}>
      {(['correct', 'present', 'absent'] as const).map((mark) => (
        <span key={mark}>
          <b data-mark={mark}>{SIGNS[mark]}</b> {PLAY_TEXT.key[mark]}
        </span>
      ))}
    </p>
  );
}
