import type { JSX } from 'preact';
import type { Turn } from '../../../shared/coach/review.ts';
import { byKind, type HangmanBoard } from '../../../shared/game/board.ts';
import { spokenMask } from '../../game/hangman/Phrase.tsx';
import { hintText } from '../../game/narration.ts';
import { Row } from '../../game/word/Row.tsx';
import { Score } from './Score.tsx';
import { sentenceFor } from './sentence.ts';
import { COACH_TEXT } from './text.ts';
import { WordList } from './WordList.tsx';

export function TurnCard({ turn }: { turn: Turn }): JSX.Element {
  const { board, hints, before, after, verdict } = turn;
  return (
    <li class="card turn">
      <h3>{COACH_TEXT.turn(board.guesses.length)}</h3>
      {hints.map((hint, index) => (
        <p key={index} class="help">
          <b>{COACH_TEXT.hint}</b> {hintText(hint)}
        </p>
      ))}
      {byKind(board, {
        word: ({ length, guesses }) => (
          <div class="turn-word" style={{ '--letters': length }}>
            <Row length={length} {...guesses.at(-1)} />
          </div>
        ),
        hangman: (played) => <HangmanMove board={played} />,
      })}
      <p class="aside">{sentenceFor(turn)}</p>
      {verdict && (
        <div class="scores">
          <Score of="skill" score={verdict.skill} />
          {verdict.luck !== undefined && <Score of="luck" score={verdict.luck} />}
        </div>
      )}
      <WordList fitting={before} summary={COACH_TEXT.fitted(before)} survivors={after.words} />
    </li>
  );
}

function HangmanMove({ board: { guesses, mask } }: { board: HangmanBoard }): JSX.Element {
  const { text = '', positions = [] } = guesses.at(-1) ?? {};
  const isHit = positions.length > 0;
  return (
    <p class="turn-letter" translate={false}>
      <b data-hit={isHit}>{text}</b>
      <span class="spoken">{isHit ? COACH_TEXT.hit : COACH_TEXT.miss}</span>
      <span class="turn-mask" role="img" aria-label={spokenMask(mask)}>
        {mask}
      </span>
    </p>
  );
}
