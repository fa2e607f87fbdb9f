import type { JSX } from 'preact';
import { LESSON_TEXT } from '#text/game.ts';
import { type Board, byKind } from '../../../shared/game/board.ts';
import { BoardsLesson } from './BoardsLesson.tsx';
import { HangmanLesson } from './HangmanLesson.tsx';
import { WordLesson } from './WordLesson.tsx';
import './how-to-play.css';

export function HowToPlay({ board, close }: { board: Board; close(): void }): JSX.Element {
  return (
    <>
      {byKind(board, {
        word: () => <WordLesson />,
        boards: () => <BoardsLesson />,
        hangman: (each) => <HangmanLesson board={each} />,
      })}
      <div class="buttons">
        <button type="button" class="button primary" onClick={close}>
          {LESSON_TEXT.done}
        </button>
      </div>
    </>
  );
}
