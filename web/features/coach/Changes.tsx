import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import type { BoardsTurn } from '../../../shared/coach/review-boards.ts';
import { type InLanguage, languageCodeOf } from '../../../shared/game/language.ts';
import { Row } from '../../game/word/Row.tsx';
import './moves.css';

/** What one guess did on each board. There may be 32 rows, so they are drawn only when asked for. */
export function Changes({ turn, rules }: { turn: BoardsTurn; rules: InLanguage }): JSX.Element {
  const { guess, solved, changes } = turn;
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="changes" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{BOARDS_COACH_TEXT.byBoard}</summary>
      {isOpen && (
        <ul style={{ '--letters': guess.length }}>
          {changes.map(({ board, before, after, marks, words }) => (
            <li key={board}>
              <span class="score-name">{BOARDS_COACH_TEXT.board(board)}</span>
              <div class="word-moves">
                <Row language={rules.language} length={guess.length} text={guess} marks={marks} />
              </div>
              <p>
                {board === solved
                  ? BOARDS_COACH_TEXT.solvedFrom(before)
                  : BOARDS_COACH_TEXT.narrowed(before, after)}
              </p>
              {words.length > 0 && (
                <p class="help" lang={languageCodeOf(rules)} translate={false}>
                  {words.join(', ')}
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
