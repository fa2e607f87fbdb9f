import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Board } from '../../../shared/game/board.ts';
import type { GameProps } from '../../game/Frame.tsx';
import { OpenGame } from '../../game/OpenGame.tsx';
import { useTable } from '../../game/use-table.ts';
import { boardOfState, newSavedGame, type SavedGame, type Start } from '../../storage/saved-game.ts';
import { useCell } from '../../ui/use-cell.ts';
import './set-game.css';

interface SetGameProps extends Pick<GameProps, 'heading' | 'next'> {
  /** With a `state`, it needs no dealing. */
  start: Start & Pick<SavedGame, 'state'>;
  /** Called when the game ends, and again whenever the finished game is opened. */
  onEnd(board: Board): void;
}

/** A game that someone else has set. Give it a new `key` for each game. */
export function SetGame({ start, onEnd, ...props }: SetGameProps): JSX.Element {
  const table = useTable(() => newSavedGame(start));
  const { finished, state } = useCell(table.saved);
  useLayoutEffect(() => {
    if (finished && state) onEnd(boardOfState(state));
  }, [Boolean(finished)]);
  return <OpenGame table={table} {...props} />;
}
