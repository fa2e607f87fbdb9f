import type { WordBoard } from '../../../shared/game/board.ts';
import { Cell } from '../../lib/cell.ts';

/** The board that the player has picked in the game on the screen, from 0. */
export const picked = new Cell<number | undefined>(undefined);

export const openAmong = (parts: readonly WordBoard[]): number[] =>
  parts.flatMap(({ status }, at) => (status === 'playing' ? at : []));

/** The picked board while it is unsolved, or else the only one left. */
export function focusAmong(parts: readonly WordBoard[]): number | undefined {
  const open = openAmong(parts);
  return open.find((at) => at === picked.value || open.length === 1);
}
