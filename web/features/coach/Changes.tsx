import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import type { BoardsTurn } from '../../../shared/coach/review-boards.ts';
import { type InLanguage, languageCodeOf } from '../../../shared/game/language.ts';
import { Row } from '../../game/word/Row.tsx';
import { changeLineOf } from './boards-sentence.ts';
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
          {changes.map((change) => (
            <li key={change.board}>
              <span class="score-name">{BOARDS_COACH_TEXT.board(change.board)}</span>
              <div class="word-moves">
                <Row language={rules.language} length={guess.length} text={guess} marks={change.marks} />
              </div>
              <p>{changeLineOf(change, solved)}</p>
              {change.words.length > 0 && (
                <p class="help" lang={languageCodeOf(rules)} translate={false}>
                  {change.words.join(', ')}
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
