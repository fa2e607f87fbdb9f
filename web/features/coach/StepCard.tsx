import type { JSX } from 'preact';
import { COACH_TEXT } from '#text/coach.ts';
import type { HintStep, Step, Turn } from '../../../shared/coach/review.ts';
import { byKind } from '../../../shared/game/board.ts';
import { type InLanguage, languageCodeOf } from '../../../shared/game/language.ts';
import { hintText } from '../../game/narration.ts';
import { HangmanMoves, WordMoves } from './Moves.tsx';
import { Remark } from './Remark.tsx';
import { sentencesFor } from './sentence.ts';
import { WordList } from './WordList.tsx';

export function StepCard({ step, rules }: { step: Step; rules: InLanguage }): JSX.Element {
  return 'hint' in step ? <HintCard step={step} rules={rules} /> : <TurnCard turn={step} />;
}

function HintCard({ step, rules }: { step: HintStep; rules: InLanguage }): JSX.Element {
  return (
    <li class="card hint-step">
      <h3>{COACH_TEXT.hint[step.hint.hint]}</h3>
      <p lang={step.hint.hint === 'definition' ? languageCodeOf(rules) : undefined}>
        {hintText(step.hint, rules)}
      </p>
      {step.hint.hint !== 'count' && <p class="help">{sentencesFor(step).join(' ')}</p>}
    </li>
  );
}

function TurnCard({ turn }: { turn: Turn }): JSX.Element {
  const { board, before, after, verdict } = turn;
  const from = board.guesses.length - 1;
  const summary = before.kind === 'phrase' ? COACH_TEXT.fittedBlanks : COACH_TEXT.fitted;
  return (
    <li class="card turn" data-best={verdict?.skill === 100 || undefined}>
      <h3>{COACH_TEXT.turn(from + 1)}</h3>
      {byKind(board, {
        word: (played) => <WordMoves board={played} from={from} />,
        boards: () => null,
        hangman: (played) => <HangmanMoves board={played} from={from} />,
      })}
      <Remark sentences={sentencesFor(turn)} verdict={verdict} />
      <WordList
        rules={board.rules}
        fitting={before}
        summary={summary(before.count)}
        survivors={after.words}
      />
    </li>
  );
}
