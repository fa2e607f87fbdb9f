// A board's guesses, drawn small.
import type { JSX } from 'preact';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import { COACH_TEXT } from '#text/coach.ts';
import type { HangmanBoard, MultiBoard, WordBoard } from '../../../shared/game/board.ts';
import { isHit } from '../../../shared/game/hangman.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { spokenMask } from '../../game/hangman/Phrase.tsx';
import { Row } from '../../game/word/Row.tsx';
import './moves.css';

/** `from` is the index of the first guess to draw. */
export function WordMoves({ board, from = 0 }: { board: WordBoard; from?: number }): JSX.Element {
  return (
    <div class="word-moves" style={{ '--letters': board.length }}>
      {board.guesses.slice(from).map((guess, index) => (
        <Row key={index} language={board.rules.language} length={board.length} {...guess} />
      ))}
    </div>
  );
}

export function HangmanMoves({ board, from = 0 }: { board: HangmanBoard; from?: number }): JSX.Element {
  const { capitals } = languageOf(board.rules);
  return (
    <p class="hangman-moves" translate={false}>
      {board.guesses.slice(from).map((guess, index) => (
        <b
          key={index}
          data-hit={isHit(guess)}
          role="img"
          aria-label={(isHit(guess) ? COACH_TEXT.hit : COACH_TEXT.miss)(capitals(guess.text))}
        >
          {capitals(guess.text)}
        </b>
      ))}
      <span role="img" aria-label={spokenMask(board.mask)}>
        {board.mask}
      </span>
    </p>
  );
}

export function BoardsMoves({ board }: { board: MultiBoard }): JSX.Element {
  const { code, capitals } = languageOf(board.rules);
  const solvedBy = (turn: number): number =>
    board.boards.findIndex(({ solved, guesses }) => solved && guesses.length === turn + 1) + 1;
  return (
    <ol class="boards-moves">
      {board.guesses.map(({ text }, turn) => (
        <li key={text} data-solves={solvedBy(turn) || undefined}>
          <span lang={code} translate={false}>
            {capitals(text)}
          </span>
          {solvedBy(turn) > 0 && <span class="spoken"> {BOARDS_COACH_TEXT.solved(solvedBy(turn))}</span>}
        </li>
      ))}
    </ol>
  );
}
