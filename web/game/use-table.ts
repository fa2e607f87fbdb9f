import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Deal } from '../../shared/referee/requests.ts';
import { Cell } from '../lib/cell.ts';
import { keepPlace, placeOf } from '../lib/place.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import type { Table } from '../table/table.ts';
import { tables } from '../table/this-tab.ts';
import { useCell } from '../ui/use-cell.ts';

/** The game on this tab's screen, if there is one. */
export const openTable = new Cell<Table | undefined>(undefined);

/** The id of the game that this screen showed before a reload or Back. */
export const lastShown = (): string | undefined => placeOf('game');

export const forgetShown = (): void => keepPlace('game', undefined);

/**
 * Opens a game for as long as the component lives. Give the component a new `key` to open another.
 * Until a move is made, the puzzle follows `deal`.
 */
export function useTable(game: () => SavedGame, deal?: Deal): Table {
  const [table] = useState(() => tables.join(game()));
  const isLoaded = useCell(table.loaded);
  useLayoutEffect(() => {
    if (isLoaded && deal) table.redeal(deal);
  }, [isLoaded, JSON.stringify(deal)]);

  const [address] = useState(location.hash);
  // Writing to the browser's history is slow, so it waits until the game is known and drawn.
  useEffect(() => {
    if (!isLoaded) return;
    const remember = (): void => {
      const { id } = table.saved.value;
      if (location.hash === address && lastShown() !== id) keepPlace('game', id);
    };
    remember();
    return table.saved.subscribe(remember);
  }, [isLoaded]);

  useLayoutEffect(() => {
    openTable.value = table;
    return () => {
      tables.leave(table);
      if (openTable.value === table) openTable.value = undefined;
    };
  }, []);
  return table;
}
