import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../shared/game/game.ts';
import { definitionOf } from '../table/device-referee.ts';
import { useAsync } from '../ui/use-async.ts';
import type { EndingProps } from './ending-panel.ts';
import { TOOL_TEXT } from './tools/text.ts';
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

  return (
    <section class="ending" ref={panel} tabIndex={-1} aria-label={TOOL_TEXT.result}>
      <p class="entry">
        <dfn translate={false}>{board.answer}</dfn> {definition}
      </p>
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
