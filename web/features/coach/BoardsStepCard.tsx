import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BOARDS_COACH_TEXT } from '#text/boards-coach.ts';
import { COACH_TEXT } from '#text/coach.ts';
import type { BoardsHint, BoardsStep, BoardsTurn } from '../../../shared/coach/review-boards.ts';
import { type InLanguage, languageCodeOf, languageOf } from '../../../shared/game/language.ts';
import { hintText } from '../../game/narration.ts';
import { boardsSentencesFor } from './boards-sentence.ts';
import { Changes } from './Changes.tsx';
import { Remark } from './Remark.tsx';

interface CardProps<Step> {
  step: Step;
  rules: InLanguage;
}

/** `losesReach` marks the first turn on which a win was out of reach. */
export function BoardsStepCard(props: CardProps<BoardsStep> & { losesReach: boolean }): JSX.Element {
  const { step, rules, losesReach } = props;
  // Steps arrive in batches, and those before need not be drawn again for each.
  return useMemo(
    () => (
      <>
        {losesReach && <li class="help out-of-reach">{BOARDS_COACH_TEXT.outOfReach}</li>}
        {'hint' in step ? <HintCard step={step} rules={rules} /> : <TurnCard step={step} rules={rules} />}
      </>
    ),
    [step, rules, losesReach],
  );
}

function HintCard({ step, rules }: CardProps<BoardsHint>): JSX.Element {
  const { hint, board } = step;
  return (
    <li class="card hint-step">
      <h3>
        {COACH_TEXT.hint[hint.hint]} · {BOARDS_COACH_TEXT.board(board)}
      </h3>
      <p lang={hint.hint === 'definition' ? languageCodeOf(rules) : undefined}>{hintText(hint, rules)}</p>
      {hint.hint !== 'count' && <p class="help">{boardsSentencesFor(step, rules).join(' ')}</p>}
    </li>
  );
}

/** A sure word needs no comment, so it is folded to a line: most turns at 32 boards are of that kind. */
function TurnCard({ step, rules }: CardProps<BoardsTurn>): JSX.Element {
  const { number, guess, solved, verdict } = step;
  const [isOpen, setOpen] = useState(verdict?.played.aim?.words !== 1 || !solved);
  return (
    <li class="card turn" data-best={verdict?.skill === 100 || undefined}>
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span class="score-name">{COACH_TEXT.turn(number)}</span>{' '}
          <b lang={languageCodeOf(rules)} translate={false}>
            {languageOf(rules).capitals(guess)}
          </b>{' '}
          {solved && <span class="solved-board">{BOARDS_COACH_TEXT.solved(solved)}</span>}
        </summary>
        {isOpen && (
          <div class="turn-notes">
            <Remark sentences={boardsSentencesFor(step, rules)} verdict={verdict} />
            <Changes turn={step} rules={rules} />
          </div>
        )}
      </details>
    </li>
  );
}
