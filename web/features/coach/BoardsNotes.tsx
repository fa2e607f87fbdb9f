import type { ComponentChildren, JSX } from 'preact';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import { COACH_TEXT } from '#text/coach.ts';
import type { BoardsReview, BoardsStep } from '../../../shared/coach/review-boards.ts';
import type { MultiBoard } from '../../../shared/game/board.ts';
import { solvedIn } from '../../../shared/game/boards.ts';
import { AboutScores } from './AboutScores.tsx';
import { BoardsChart } from './BoardsChart.tsx';
import { BoardsStepCard } from './BoardsStepCard.tsx';
import { Dial } from './Dial.tsx';
import { Match } from './Match.tsx';
import type { OwnGame } from './use-review.ts';
import './boards-notes.css';

interface BoardsNotesProps {
  board: MultiBoard;
  /** Those that have been judged so far. */
  steps: BoardsStep[];
  review: BoardsReview | undefined;
  own: OwnGame;
  /** What stands in for the summary until there is a review. */
  children: ComponentChildren;
}

/** With more boards, the chart would be a long tail of sure words. */
const CHARTED = 8;

export function BoardsNotes({ board, steps, review, own, children }: BoardsNotesProps): JSX.Element {
  const firstOutOfReach = steps.find((step) => 'guess' in step && step.isOutOfReach);
  return (
    <div class="notes">
      <div>
        {review ? <Summary board={board} review={review} /> : children}
        <h2>{COACH_TEXT.match}</h2>
        <Match board={board} own={own} />
        {review && board.guesses.length > 0 && board.boards.length <= CHARTED && (
          <>
            <h2>{BOARDS_COACH_TEXT.chart}</h2>
            <BoardsChart steps={steps} rules={board.rules} />
          </>
        )}
      </div>
      <div>
        {steps.length > 0 && (
          <>
            <h2>{COACH_TEXT.turns}</h2>
            <ol class="turns boards-turns">
              {steps.map((step, index) => (
                <BoardsStepCard
                  key={index}
                  step={step}
                  rules={board.rules}
                  losesReach={step === firstOutOfReach}
                />
              ))}
            </ol>
          </>
        )}
        <AboutScores />
      </div>
    </div>
  );
}

function Summary({ board, review }: { board: MultiBoard; review: BoardsReview }): JSX.Element {
  const count = board.boards.length;
  return (
    <div class="card summary" data-review="ready">
      <p class="outcome">
        {board.status === 'won'
          ? BOARDS_COACH_TEXT.won(count, board.guesses.length)
          : BOARDS_COACH_TEXT.lost(solvedIn(board), count)}
      </p>
      <div class="dials">
        <Dial of="skill" score={review.skill} absent={COACH_TEXT.noScore} />
        <Dial of="luck" score={review.luck} absent={COACH_TEXT.noScore} />
      </div>
      {!review.knowsSecrets && <p class="help">{BOARDS_COACH_TEXT.unknownSecrets}</p>}
    </div>
  );
}
