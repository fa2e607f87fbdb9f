import type { JSX } from 'preact';
import { TOOL_TEXT } from '#text/game.ts';
import type { Board } from '../../shared/game/board.ts';
import { type KindName, kindNameOf, type Mode } from '../../shared/game/modes.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { changeSettings, keepsPuzzles, settings } from '../storage/settings.ts';
import { explainHoldup } from '../table/explain-holdup.ts';
import type { Holdup } from '../table/holdup.ts';
import { useCell } from '../ui/use-cell.ts';
import { WordsChoice } from './WordsChoice.tsx';
import './held-up.css';

const RANDOM: Record<KindName, Mode> = { word: 'guess-the-word', hangman: 'classic' };

/** The cause, and what can still be played. */
export function HeldUp({ holdup, board: { rules, moves } }: { holdup: Holdup; board: Board }): JSX.Element {
  useCell(settings);
  const cause = explainHoldup(holdup, TOOL_TEXT.needsConnection);
  if (holdup.cause === 'slow') return <p>{cause}</p>;
  const isPassing = holdup.cause !== 'refused' && holdup.cause !== 'app';
  // The device deals and judges a random game itself, once it has the words.
  const lacksWords = holdup.cause === 'offline' && rules.source === 'random';
  return (
    <div class="held-up" data-tone="holdup">
      <p>
        <b>{cause}</b> {isPassing && TOOL_TEXT.carriesOn} {lacksWords && TOOL_TEXT.wordsNotKept}
      </p>{' '}
      {lacksWords && moves.length === 0 && <WordsChoice />}
      {rules.source !== 'random' && (
        <a class="pill" href={`#/${RANDOM[kindNameOf(rules)]}`}>
          {TOOL_TEXT.playRandom}
        </a>
      )}{' '}
      {isPassing && rules.source === 'daily' && !isEmbedded && !keepsPuzzles() && (
        <button type="button" class="pill" onClick={() => changeSettings({ keepPuzzles: true })}>
          {TOOL_TEXT.keepPuzzles}
        </button>
      )}
    </div>
  );
}
