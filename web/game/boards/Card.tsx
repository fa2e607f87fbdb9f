import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import { hintsOf } from '../../../shared/game/game.ts';
import { languageCodeOf } from '../../../shared/game/language.ts';
import type { MarkedGuess } from '../../../shared/game/marks.ts';
import { hintText } from '../narration.ts';
import { Row, type RowProps } from '../word/Row.tsx';
import type { Knowledge } from './knowledge.ts';
import './cards.css';

interface CardProps {
  at: number;
  part: WordBoard;
  known: Knowledge['known'];
  /** Those of its guesses that it shows unless asked for all. */
  rows: MarkedGuess[];
  /** The guess whose tiles turn. */
  fresh: string | undefined;
  isFocus: boolean;
  toggle(at: number): void;
}

/** One board. The overview has the button that picks it for a keyboard or a screen reader. */
export function Card({ at, part, known, rows, fresh, isFocus, toggle }: CardProps): JSX.Element {
  const { length, guesses, moves, rules, answer } = part;
  const [wantsAll, setWantsAll] = useState(false);
  const shown = isFocus && wantsAll ? guesses : rows;
  // A count is out of date after the next move.
  const hints = hintsOf(moves).filter((hint) => 'text' in hint || ('count' in hint && hint === moves.at(-1)));
  const showAll = (event: Event): void => {
    event.stopPropagation();
    setWantsAll(!wantsAll);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: see above
    <li
      class={answer ? 'one-board solved' : 'one-board'}
      data-board={at + 1}
      aria-current={isFocus || undefined}
      onClick={() => answer || toggle(at)}
    >
      <h2 aria-label={TEXT.board(at + 1)}>{at + 1}</h2>
      <div class="rows" style={{ '--rows': shown.length }}>
        {shown.map((guess) => (
          <StillRow
            key={guess.text}
            length={length}
            language={rules.language}
            {...guess}
            look={guess.text === fresh ? 'fresh' : undefined}
          />
        ))}
      </div>
      {!answer && (
        <p class="known" aria-hidden="true" translate={false} lang={languageCodeOf(rules)}>
          {known.map((letter, place) => (
            <span key={place}>{letter}</span>
          ))}
        </p>
      )}
      {!answer &&
        hints.map((hint) => (
          <p key={hint.hint} class="told">
            {hintText(hint, rules)}
          </p>
        ))}
      {isFocus && rows.length < guesses.length && (
        <button
          type="button"
          aria-pressed={wantsAll}
          onMouseDown={(event) => event.preventDefault()}
          onClick={showAll}
        >
          {TEXT.allRows}
        </button>
      )}
    </li>
  );
}

/** A marked row never changes, so it is drawn once. */
const StillRow = (row: RowProps): JSX.Element => useMemo(() => <Row {...row} />, [String(row.marks)]);
