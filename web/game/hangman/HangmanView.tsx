import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PLAY_TEXT } from '#text/first.ts';
import { HANGMAN_TEXT } from '#text/game.ts';
import type { HangmanBoard } from '../../../shared/game/board.ts';
import { drawAlphabet } from '../../../shared/game/draw-alphabet.ts';
import { checkGuess } from '../../../shared/game/guess.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { settings } from '../../storage/settings.ts';
import { explain } from '../../table/explain-refusal.ts';
import { Keyboard, type KeyState } from '../Keyboard.tsx';
import { drawMan } from '../pictures/draw-man.tsx';
import { shownLanguage } from '../shown-language.ts';
import { useKeys } from '../use-keys.ts';
import type { ViewProps } from '../view.ts';
import { LongGuess, misfitOf } from './LongGuess.tsx';
import { lineOf } from './line.ts';
import { Phrase } from './Phrase.tsx';
import { Tally, Tries } from './Tally.tsx';
import './hangman.css';
import './wide.css';

export function HangmanView(props: ViewProps<HangmanBoard>): JSX.Element {
  const { table, saved, board, isShut, message, status, ending } = props;
  const { mode, remaining, rules } = board;
  const language = shownLanguage(rules);

  /** Whether the guess was sent. */
  function guess(typed: string): boolean {
    const checked = checkGuess(board, typed);
    const objection = isRefusal(checked) ? explain(checked, rules) : misfitOf(checked, board);
    if (objection) message.value = { text: objection, tone: 'refusal' };
    return !objection && table.act({ guess: checked as string });
  }
  const guessLetter = (key: string): unknown => key.length === 1 && language.isLetters(key) && guess(key);
  const press = useKeys(props, ending || !saved.state ? undefined : guessLetter);

  const waiting = saved.pending.flatMap((action) => ('guess' in action ? action.guess : []));
  const alphabet = drawAlphabet(board);
  const stateOf = (letter: string): KeyState | undefined => {
    const state = alphabet[letter];
    const look = state === 'unused' ? waiting.includes(letter) && 'pending' : state;
    return look ? { look, name: HANGMAN_TEXT.states[look] } : undefined;
  };
  const picture = saved.note?.picture ?? settings.value.picture;
  const figure = useMemo(() => drawMan(picture, board), [picture, remaining, rules.budget, board.status]);
  const layout = MODE_RULES[mode].showsAlphabet ? ('abc' as const) : undefined;
  const keyboard = { language, layout, stateOf, press, disabled: !saved.state };

  return (
    <>
      <section class="stage" aria-label={PLAY_TEXT.board}>
        <div class="scene">
          {figure}
          <Tally board={board} isDealt={Boolean(saved.state)} />
        </div>
        <Tries board={board} waiting={waiting} />
        <div class="line">{saved.state && <Phrase language={language} {...lineOf(board)} />}</div>
      </section>
      <div class="dock">
        {status}
        {ending ||
          (!isShut && (
            <>
              <LongGuess saved={saved} board={board} guess={guess} />
              <Keyboard {...keyboard} lettersOnly />
            </>
          ))}
      </div>
    </>
  );
}
