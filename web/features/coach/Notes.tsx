import type { JSX } from 'preact';
import type { Review } from '../../../shared/coach/review.ts';
import type { Board } from '../../../shared/game/board.ts';
import { Chart } from './Chart.tsx';
import { Score } from './Score.tsx';
import { nameFor } from './sentence.ts';
import { TurnCard } from './TurnCard.tsx';
import { COACH_TEXT, LUCK_NAMES, SKILL_NAMES } from './text.ts';
import { WordList } from './WordList.tsx';

export function Notes({ review, board }: { review: Review; board: Board }): JSX.Element {
  const { turns, skill, luck, unsolved, knowsSecret } = review;
  const answer = board.answer?.toUpperCase() ?? '';
  return (
    <>
      <div class="card summary" data-review="ready">
        <p class="outcome">
          {board.status === 'won' ? COACH_TEXT.won(answer, turns.length) : COACH_TEXT.lost(answer)}
        </p>
        <div class="scores">
          <Score
            of="skill"
            score={skill}
            caption={skill === undefined ? COACH_TEXT.noSkill : nameFor(skill, SKILL_NAMES)}
          />
          <Score
            of="luck"
            score={luck}
            caption={luck === undefined ? COACH_TEXT.noLuck : nameFor(luck, LUCK_NAMES)}
          />
        </div>
        {board.rules.evil && <p class="help">{COACH_TEXT.evil}</p>}
        {!knowsSecret && <p class="help">{COACH_TEXT.unknownSecret}</p>}
      </div>
      {turns.length > 0 && (
        <>
          <h2>{COACH_TEXT.chart}</h2>
          <Chart turns={turns} />
          <h2>{COACH_TEXT.turns}</h2>
          <ol class="turns">
            {turns.map((turn, index) => (
              <TurnCard key={index} turn={turn} />
            ))}
          </ol>
        </>
      )}
      {unsolved && <WordList fitting={unsolved} summary={COACH_TEXT.stillFitted(unsolved.count)} />}
      <h2>{COACH_TEXT.about}</h2>
      <p>{COACH_TEXT.aboutSkill}</p>
      <p>{COACH_TEXT.aboutLuck}</p>
    </>
  );
}
