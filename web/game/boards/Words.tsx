import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_TEXT as TEXT } from '#text/boards.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import { gamesOf } from '../../../shared/game/boards.ts';
import type { Game } from '../../../shared/game/game.ts';
import { languageCodeOf } from '../../../shared/game/language.ts';
import { useAsync } from '../../ui/use-async.ts';
import { Row } from '../word/Row.tsx';
import './words.css';

const turnOf = ({ status, guesses, rules }: WordBoard): number =>
  status === 'won' ? guesses.length : rules.budget + 1;

/** A finished game's words in the order solved, and then those that were not. Each opens to show its board. */
export function Words({ game, parts }: { game: Game; parts: WordBoard[] }): JSX.Element {
  const { value: definitions } = useAsync(async () => {
    const { definitionOf } = await import('../../table/device-referee.ts');
    return Promise.all(gamesOf(game).map(definitionOf));
  });
  const ordered = [...parts.entries()].sort(([, a], [, b]) => turnOf(a) - turnOf(b));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it
    <section class="stage" tabIndex={0} aria-label={TEXT.words}>
      <ol class="words-found">
        {ordered.map(([at, part]) => (
          <Word key={at} at={at} part={part} definition={definitions?.[at]} />
        ))}
      </ol>
    </section>
  );
}

function Word({
  at,
  part,
  definition,
}: {
  at: number;
  part: WordBoard;
  definition: string | undefined;
}): JSX.Element {
  const { status, guesses, answer, length, rules } = part;
  const [isOpen, setOpen] = useState(false);
  const isFound = status === 'won';
  return (
    <li class={isFound ? undefined : 'missed'} style={{ '--length': length }}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <b aria-hidden="true">{isFound ? guesses.length : '✕'}</b>
          <span class="spoken">{isFound ? TEXT.foundOn(guesses.length, at + 1) : TEXT.missed(at + 1)}: </span>
          <span lang={languageCodeOf(rules)}>
            <dfn translate={false}>{answer}</dfn> {definition}
          </span>
        </summary>
        {isOpen &&
          guesses.map((guess) => (
            <Row key={guess.text} length={length} language={rules.language} {...guess} />
          ))}
      </details>
    </li>
  );
}
