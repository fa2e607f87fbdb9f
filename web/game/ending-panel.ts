import { type ComponentChildren, type ComponentType, createContext } from 'preact';
import type { Board } from '../../shared/game/board.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Table } from '../table/table.ts';

export interface EndingProps {
  table: Table;
  saved: SavedGame;
  board: Board;
  /** Starts the next game. */
  again?: (() => void) | undefined;
  /** Buttons or links for the ending, before the usual ones. */
  next?: ComponentChildren;
}

/** What takes the keyboard's place. The app hands it in, since other features have their part in it. */
export const EndingPanel = createContext<ComponentType<EndingProps>>(() => null);
