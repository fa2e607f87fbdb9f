import type { JSX } from 'preact';
import { RESULT_TEXT } from '#text/share.ts';
import { boardOf, byKind } from '../../../shared/game/board.ts';
import type { Game } from '../../../shared/game/game.ts';
import { isHit } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';
import type { Mark, MarkedGuess } from '../../../shared/game/marks.ts';
import type { Marks } from '../../../shared/results/result.ts';
import { Row } from '../../game/word/Row.tsx';

const replyOf = (hit: boolean): 'hit' | 'miss' => (hit ? 'hit' : 'miss');

/** A finished game in small. */
export function Guesses({ game }: { game: Game }): JSX.Element {
  const { language } = game.rules;
  const { code, capitals } = languageOf(game.rules);
  const rows = (guesses: Partial<MarkedGuess>[], length: number): JSX.Element => (
    <div class="small-rows" style={{ '--length': length }}>
      {guesses.map((guess, at) => (
        <Row key={at} {...guess} length={length} language={language} />
      ))}
    </div>
  );
  return byKind(boardOf(game), {
    word: ({ guesses, length }) => rows(guesses, length),
    // Every board's marks would not fit, so a word is inked where it solved one.
    boards: ({ guesses, boards, length }) =>
      rows(
        guesses.map(
          (guess, at) =>
            boards.find((board) => board.solved && board.guesses.length === at + 1)?.guesses[at] ?? guess,
        ),
        length,
      ),
    hangman: ({ guesses }) => (
      <p class="tried-letters">
        {guesses.map((guess, at) => (
          <span key={at} data-reply={replyOf(isHit(guess))}>
            <bdi lang={code} translate={false}>
              {capitals(guess.text)}
            </bdi>
            <span class="spoken"> {RESULT_TEXT[replyOf(isHit(guess))]}, </span>
          </span>
        ))}
      </p>
    ),
  });
}

/** The picture that a chat shows, with no letter in it. The line above it says how the game went. */
export function BareMarks({ marks }: { marks: Marks }): JSX.Element {
  const board = (replies: (Mark | 'hit' | 'miss')[], across: number, key = 0): JSX.Element => (
    <div key={key} style={{ '--length': across }}>
      {replies.map((reply, at) => (
        <i key={at} data-reply={reply} />
      ))}
    </div>
  );
  return (
    <div class="bare-marks" aria-hidden="true">
      {'boards' in marks
        ? marks.boards.map((rows, at) => board(rows.flat(), rows[0]?.length ?? 1, at))
        : board(
            marks.guesses.map(({ hit }) => replyOf(hit)),
            6,
          )}
    </div>
  );
}
