import type { JSX } from 'preact';
import { LANGUAGE } from '#text/first.ts';
import { LESSON_TEXT, MARK_LESSONS, WORD_EXAMPLE } from '#text/game.ts';
import { boardOf, type WordBoard } from '../../../shared/game/board.ts';
import { knownLetters } from '../../../shared/game/known-letters.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { markGuess } from '../../../shared/game/marks.ts';
import { Row } from '../word/Row.tsx';
import { SIGNS } from '../word/signs.ts';

export function WordLesson(): JSX.Element {
  const { secret, guess, sketch } = WORD_EXAMPLE;
  const { length } = secret;
  const rules = { mode: 'guess-the-word', language: LANGUAGE, source: 'chosen', budget: length } as const;
  const known = knownLetters(boardOf({ rules, secret, moves: [{ guess }] }) as WordBoard);
  return (
    <>
      <p>{LESSON_TEXT.goal}</p>
      <ol class="lesson">
        <MarkLesson />
        <li>
          <Row language={LANGUAGE} length={length} known={known} look="current" />
          <p>{LESSON_TEXT.known}</p>
        </li>
        <li>
          <Row language={LANGUAGE} length={length} text={sketch} look="current" />
          <p>{LESSON_TEXT.blanks}</p>
        </li>
        <li>
          <Row language={LANGUAGE} length={length} text={secret} marks={markGuess(secret, secret)} />
          <p>{LESSON_TEXT.solved}</p>
        </li>
      </ol>
      <p class="help">{LESSON_TEXT.repeats}</p>
    </>
  );
}

export function MarkLesson(): JSX.Element {
  const { secret, guess } = WORD_EXAMPLE;
  const { length } = secret;
  const marks = markGuess(guess, secret);
  return (
    <li>
      <Row language={LANGUAGE} length={length} text={guess} marks={marks} />
      <div>
        {[...new Set(marks)].map((mark) => (
          <p key={mark}>
            <b data-mark={mark}>{SIGNS[mark]}</b>{' '}
            {MARK_LESSONS[mark](
              languageOf({ language: LANGUAGE }).capitals(guess.charAt(marks.indexOf(mark))),
            )}
          </p>
        ))}
      </div>
    </li>
  );
}
