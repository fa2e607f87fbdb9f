import type { JSX } from 'preact';
import type { Board } from '../../shared/game/board.ts';
import type { Cell } from '../lib/cell.ts';
import type { Table } from '../table/table.ts';
import { lazy } from '../ui/lazy.tsx';
import { useCell } from '../ui/use-cell.ts';
import type { Message } from './narration.ts';

export const HeldUp = lazy(async () => (await import('./HeldUp.tsx')).HeldUp);

interface StatusProps {
  table: Table;
  board: Board;
  message: Cell<Message>;
}

/** The game's one live region, so that each reply is announced once. */
export function Status({ table, board, message }: StatusProps): JSX.Element {
  const said = useCell(message);
  const holdup = useCell(table.holdup);
  return (
    <div class="status" role="status">
      {holdup && <HeldUp holdup={holdup} board={board} />}
      {/* A new element for each message, so that one said twice is heard twice. */}
      {(!holdup || said.tone === 'refusal') && (
        <p key={said} data-tone={said.tone}>
          {said.spoken && <span class="spoken">{said.spoken} </span>}
          {said.text}
        </p>
      )}
    </div>
  );
}
