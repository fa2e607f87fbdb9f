import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '../../shared/game/board.ts';
import { afterInput } from '../lib/after-input.ts';
import { Cell } from '../lib/cell.ts';
import { changeSettings } from '../storage/settings.ts';
import type { Table } from '../table/table.ts';
import { type Message, type Narrator, narrate } from './narration.ts';

/** The line under the board: the reply to the latest move, until a refusal or a warning takes its place. */
export function useMessage<B extends Board>(table: Table, board: B, narrator: Narrator<B>): Cell<Message> {
  const [message] = useState(() => new Cell(narrate(board, narrator)));

  useLayoutEffect(() => {
    const next = narrate(board, narrator);
    if (next.tone === 'tip') changeSettings({ knowsRepeats: true });
    if (next.tone !== 'intro' || next.text !== message.value.text) message.value = next;
  }, [board.moves.length, board.rules.budget, board.rules.evil, 'length' in board && board.length]);

  useLayoutEffect(
    () =>
      table.refused.subscribe((refused) => {
        // After the redraw, in which the reply to an earlier move would replace it.
        afterInput().then(() => {
          if (refused && !table.saved.value.finished)
            message.value = { text: refused.message, tone: 'refusal' };
        });
      }),
    [],
  );
  return message;
}
