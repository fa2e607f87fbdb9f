import type { JSX } from 'preact';
import { HANGMAN_TEXT } from '#text/game.ts';
import type { HangmanBoard } from '../../../shared/game/board.ts';
import { isHit } from '../../../shared/game/hangman.ts';
import { languageCodeOf } from '../../../shared/game/language.ts';
import { cased, leftOf } from './narrator.ts';

const missesOf = ({ guesses }: HangmanBoard): string[] =>
  guesses.flatMap((guess) => (isHit(guess) ? [] : guess.text));

const MISSES_IN_ROW = 6;

const isTry = (text: string): boolean => text.length > 1;

/** What is left of the budget, and the letters that missed. */
export function Tally({ board, isDealt }: { board: HangmanBoard; isDealt: boolean }): JSX.Element {
  return (
    <div class={isDealt ? 'tally' : 'tally undealt'}>
      <p class="left" style={{ '--longest': leftOf({ ...board, remaining: board.rules.budget }).length }}>
        {leftOf(board)}
      </p>
      <p class="pips" aria-hidden="true">
        {Array.from({ length: board.rules.budget }, (_, at) => (
          <i key={at} class={at < board.remaining ? undefined : 'spent'} />
        ))}
      </p>
      <ul
        class="misses"
        style={{ '--rows': Math.ceil(board.rules.budget / MISSES_IN_ROW) }}
        translate={false}
        aria-label={HANGMAN_TEXT.misses}
      >
        {missesOf(board).map(
          (text) =>
            !isTry(text) && (
              <li key={text} lang={languageCodeOf(board.rules)}>
                {cased(board, text)}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

/** Tries at the whole answer that missed or await a reply. They are too long for the tally. */
export function Tries({ board, waiting }: { board: HangmanBoard; waiting: string[] }): JSX.Element | null {
  const shown = (texts: string[]): string[] => texts.filter(isTry).map((text) => cased(board, text));
  const [wrong, sent] = [shown(missesOf(board)), shown(waiting)];
  if (wrong.length + sent.length === 0) return null;
  return (
    <ul class="tries" translate={false} aria-label={HANGMAN_TEXT.tries}>
      {wrong.map((text) => (
        <li key={text} lang={languageCodeOf(board.rules)} title={text}>
          {text}
        </li>
      ))}
      {sent.map((text) => (
        <li key={text} class="waiting">
          <span aria-hidden="true">{text}…</span>
          <span class="spoken">{HANGMAN_TEXT.waitingTry(text)}</span>
        </li>
      ))}
    </ul>
  );
}
