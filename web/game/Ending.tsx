import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { TOOL_TEXT } from '#text/game.ts';
import type { Game } from '../../shared/game/game.ts';
import { languageCodeOf } from '../../shared/game/language.ts';
import { definitionOf } from '../table/device-referee.ts';
import { useAsync } from '../ui/use-async.ts';
import type { EndingProps } from './ending-panel.ts';
import { praiseOf } from './praise/praise.ts';
import './ending.css';

/** What other features add, around the game's own buttons. */
type Extras = Record<'above' | 'buttons' | 'below', ComponentChildren>;

export function Ending(props: EndingProps & Extras): JSX.Element {
  const { table, saved, board, again, next, above, buttons, below } = props;
  const { value: definition = table.definition } = useAsync(
    async () => table.definition ?? definitionOf(saved.state as Game),
  );
  // The key that had the focus is gone. The panel takes it, not a button, so a second Enter starts nothing.
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, main')) panel.current?.focus({ preventScroll: true });
  }, []);
  const [title, line] = praiseOf(board);
  const isWon = board.status === 'won';

  return (
    <section class="ending" ref={panel} tabIndex={-1} aria-label={TOOL_TEXT.result}>
      <div class={isWon ? 'praise' : 'praise kind'}>
        <h2>
          {isWon && <Flourish />}
          {title}
          {isWon && <Flourish />}
        </h2>{' '}
        <p>{line}</p>
      </div>
      {/* Several boards list their words in place of the boards. */}
      {!board.rules.boards && (
        <p class="entry">
          <span lang={languageCodeOf(board.rules)}>
            <dfn translate={false}>{board.answer}</dfn> {definition}
          </span>
        </p>
      )}
      {above}
      <div class="buttons">
        {next}
        {again && (
          <button type="button" class="button primary" onClick={again}>
            {TOOL_TEXT.again}
          </button>
        )}
        {buttons}
      </div>
      {below}
    </section>
  );
}

function Flourish(): JSX.Element {
  return (
    <svg viewBox="0 0 30 24" aria-hidden="true">
      <path d="M27 8q-4-4-10-6M25 14Q15 11 4 13m23 6q-6 0-12 4" />
    </svg>
  );
}
