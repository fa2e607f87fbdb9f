import type { JSX } from 'preact';
import { LANGUAGE } from '#text/first.ts';
import { HANGMAN_EXAMPLES, HANGMAN_LESSONS, LESSON_TEXT } from '#text/game.ts';
import { boardOf, type HangmanBoard } from '../../../shared/game/board.ts';
import { BLANK, isHit } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import { introducedAs, leftOf } from '../hangman/narrator.ts';
import { spokenMask } from '../hangman/Phrase.tsx';

export function HangmanLesson({ board }: { board: HangmanBoard }): JSX.Element {
  const { mode } = board;
  const { secret, guesses } = HANGMAN_EXAMPLES[mode];
  const rules = { mode, language: LANGUAGE, source: 'chosen', budget: MODE_RULES[mode].budget } as const;
  const moves = guesses.map((guess) => ({ guess: languageOf(rules).fold(guess) }));
  const [goal] = HANGMAN_LESSONS[introducedAs(board)];
  const [, more] = HANGMAN_LESSONS[mode];
  return (
    <>
      <p>{goal}</p>
      <ol class="lesson">
        {guesses.map((guess, at) => (
          <Step
            key={guess}
            guess={languageOf(rules).capitals(guess)}
            board={boardOf({ rules, secret, moves: moves.slice(0, at + 1) }) as HangmanBoard}
          />
        ))}
      </ol>
      <p>{more}</p>
    </>
  );
}

function Step({ guess, board }: { guess: string; board: HangmanBoard }): JSX.Element {
  const isRight = board.guesses.slice(-1).some(isHit);
  const sentence = board.status === 'won' ? 'whole' : isRight ? 'hit' : 'miss';
  return (
    <li>
      <div class="lesson-mask" role="img" aria-label={spokenMask(board.mask)} translate={false}>
        {[...board.mask].map((character, at) =>
          character === ' ' ? <i key={at} /> : <span key={at}>{character !== BLANK && character}</span>,
        )}
      </div>
      <p class={isRight ? undefined : 'error'}>
        {LESSON_TEXT[sentence](guess)}{' '}
        {board.status === 'playing' && <span class="help">{leftOf(board)}</span>}
      </p>
    </li>
  );
}
