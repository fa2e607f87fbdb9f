import type { ComponentChildren } from 'preact';
import type { Cell } from '../lib/cell.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Table } from '../table/table.ts';
import type { Message } from './narration.ts';

/** What each of the two games is given to draw. It puts `status` and `ending` where its layout wants them. */
export interface ViewProps<B> {
  table: Table;
  saved: SavedGame;
  board: B;
  /** The puzzle cannot be had for now, so there are no keys. */
  isShut: boolean;
  message: Cell<Message>;
  status: ComponentChildren;
  /** Takes the keyboard's place once the game is over. */
  ending: ComponentChildren;
}
