import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SPELLING_TEXT as TEXT } from '#text/friends.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import { leaveControls } from '../../../game/use-keys.ts';
import { hush, say, useVoice } from '../voice.ts';
import { dealOf } from './visit.ts';
import './round.css';

/** Says an entry's word as its puzzle opens, and again on a tap, if the round and the device allow. */
export function Listen({ opened, at }: { opened: OpenedLink; at: number }): JSX.Element | null {
  const voice = useVoice(dealOf(opened));
  const word = opened.entries[at]?.say;
  useLayoutEffect(() => {
    if (!word || !voice) return undefined;
    say(word, voice);
    return hush;
  }, [word, Boolean(voice)]);
  if (!word || !voice) return null;
  const again = ({ detail }: MouseEvent): void => {
    // After a tap, Enter is for the game.
    if (detail > 0) leaveControls();
    say(word, voice);
  };
  return (
    <button type="button" class="pill listen" onClick={again}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 9h4l5-4v14l-5-4H3zM16 9q2 3 0 6M19 6q4 6 0 12" />
      </svg>
      {TEXT.listen}
    </button>
  );
}

/** What a player should know before she begins. */
export function AboutVoice({ opened }: { opened: OpenedLink }): JSX.Element {
  return <p class="aside">{useVoice(dealOf(opened)) ? TEXT.soundOn : TEXT.noVoice}</p>;
}
