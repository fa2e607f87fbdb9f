import type { JSX } from 'preact';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { boardOf, byKind } from '../../../../shared/game/board.ts';
import { type Game, hintsOf } from '../../../../shared/game/game.ts';
import { isHit, positionsOf } from '../../../../shared/game/hangman.ts';
import { languageOf } from '../../../../shared/game/language.ts';
import type { MarkedGuess } from '../../../../shared/game/marks.ts';
import { hintText } from '../../../game/narration.ts';
import { Row } from '../../../game/word/Row.tsx';

/** A pupil's guesses, in the order in which she made them. */
export function Moves({ game }: { game: Game }): JSX.Element {
  const { rules, moves } = game;
  const rowsOf = (guesses: MarkedGuess[], length: number): JSX.Element => (
    <div class="tried-rows" style={{ '--tile': `min(32px, ${76 / length}vw)` }}>
      {guesses.map((guess, at) => (
        <Row key={at} {...guess} length={length} language={rules.language} />
      ))}
    </div>
  );
  const hints = hintsOf(moves).map((hint) =>
    hint.hint === 'definition' ? TEXT.definition : hintText(hint, rules),
  );
  return (
    <>
      {byKind(boardOf(game), {
        word: ({ guesses, length }) => rowsOf(guesses, length),
        boards: ({ boards, length }) => <>{boards.map(({ guesses }) => rowsOf(guesses, length))}</>,
        hangman: () => <Letters game={game} />,
      })}
      {hints.length > 0 && <p class="help">{TEXT.hintsTaken(hints.join(' '))}</p>}
    </>
  );
}

function Letters({ game: { rules, secret, moves } }: { game: Game }): JSX.Element {
  const { code, capitals } = languageOf(rules);
  return (
    <p class="tried-letters" lang={code} translate={false}>
      {moves.map((move, at) => {
        if ('letter' in move) return <i key={at}>{capitals(move.letter)}</i>;
        if (!('guess' in move)) return null;
        const text = capitals(move.guess);
        if (isHit({ positions: positionsOf(rules, move.guess, secret) })) return <b key={at}>{text}</b>;
        return (
          <s key={at}>
            {text}
            <span class="spoken"> ({TEXT.miss})</span>
          </s>
        );
      })}
    </p>
  );
}
