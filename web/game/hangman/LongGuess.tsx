import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIELD_NAMES, HANGMAN_TEXT } from '#text/game.ts';
import type { HangmanBoard } from '../../../shared/game/board.ts';
import { BLANK, tryKey } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import { draftAt, keepDraft } from '../../storage/draft.ts';
import type { SavedGame } from '../../storage/saved-game.ts';

/** Why a try at the whole answer cannot be right, where the dashes alone show that. */
export function misfitOf(guess: string, { rules, mask }: HangmanBoard): string | undefined {
  if (guess.length === 1) return undefined;
  const filled = mask.replaceAll(BLANK, languageOf(rules).letters.charAt(0));
  // Where spaces count, each word is measured by itself.
  const [tried, wanted] = [guess, filled].map((text) =>
    tryKey(rules, text)
      .split(' ')
      .map(({ length }) => length),
  ) as [number[], number[]];
  return tried.join() === wanted.join() ? undefined : HANGMAN_TEXT.misfit(wanted, tried);
}

interface LongGuessProps {
  saved: SavedGame;
  board: HangmanBoard;
  /** Whether it was sent. */
  guess(typed: string): boolean;
}

export function LongGuess({ saved, board, guess }: LongGuessProps): JSX.Element {
  const label = FIELD_NAMES[MODE_RULES[board.mode].longGuess];
  const [typed, setTyped] = useState(draftAt(saved));
  const type = (text: string): void => {
    setTyped(text);
    keepDraft(saved, text);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (guess(typed)) type('');
  };
  return (
    <form class="long-guess" onSubmit={submit}>
      <input
        type="text"
        value={typed}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        disabled={!saved.state}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
      />
      <button type="submit" class="button" disabled={!saved.state}>
        {HANGMAN_TEXT.guess}
      </button>
    </form>
  );
}
