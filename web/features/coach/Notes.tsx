import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';
import type { Review } from '../../../shared/coach/review.ts';
import type { Board } from '../../../shared/game/board.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { AboutScores } from './AboutScores.tsx';
import { Chart } from './Chart.tsx';
import { Dial } from './Dial.tsx';
import { Match } from './Match.tsx';
import { StepCard } from './StepCard.tsx';
import type { OwnGame } from './use-review.ts';
import { WordList } from './WordList.tsx';

export function Notes({ review, board, own }: { review: Review; board: Board; own: OwnGame }): JSX.Element {
  const { steps, skill, luck, unsolved, knowsSecret } = review;
  const { evil, level } = board.rules;
  const { capitals } = languageOf(board.rules);
  const answer = capitals(board.answer ?? '');
  const isPhrase = steps.some(({ before }) => before.kind === 'phrase');
  return (
    <div class="notes">
      <div>
        <div class="card summary" data-review="ready">
          <p class="outcome">
            {board.status === 'won' ? COACH_TEXT.won(answer, board.guesses.length) : COACH_TEXT.lost(answer)}
          </p>
          <div class="dials">
            <Dial of="skill" score={skill} absent={COACH_TEXT.noScore} />
            <Dial of="luck" score={luck} absent={evil ? COACH_TEXT.noLuck : COACH_TEXT.noScore} />
          </div>
          {evil && <p class="help">{COACH_TEXT.evil}</p>}
          {level && knowsSecret && <p class="help">{COACH_TEXT.level[level]}</p>}
          {!knowsSecret && <p class="help">{isPhrase ? COACH_TEXT.phrase : COACH_TEXT.unknownSecret}</p>}
        </div>
        <h2>{COACH_TEXT.match}</h2>
        <Match board={board} own={own} />
        {steps.length > 0 && (
          <>
            <h2>{COACH_TEXT.chart}</h2>
            <Chart steps={steps} capitals={capitals} />
          </>
        )}
        {unsolved && (
          <WordList rules={board.rules} fitting={unsolved} summary={COACH_TEXT.stillFitted(unsolved.count)} />
        )}
      </div>
      <div>
        {steps.length > 0 && (
          <>
            <h2>{COACH_TEXT.turns}</h2>
            <ol class="turns">
              {steps.map((step, index) => (
                <StepCard key={index} step={step} rules={board.rules} />
              ))}
            </ol>
          </>
        )}
        <AboutScores />
      </div>
    </div>
  );
}
