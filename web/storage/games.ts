// Finding games in the log. Every function rejects when storage is blocked.

import { inStore } from './database.ts';
import { startingWith } from './key-range.ts';
import { readable } from './read-game.ts';
import type { SavedGame } from './saved-game.ts';
import { type Slot, slotKey } from './slot.ts';

async function gamesBy(index: 'slot' | 'waiting' | 'finished', range: IDBKeyRange): Promise<SavedGame[]> {
  return readable(await inStore('games', 'readonly', (log) => log.index(index).getAll(range)));
}

export async function loadGame(id: string): Promise<SavedGame | undefined> {
  return readable(await inStore('games', 'readonly', (log) => log.getAll(id)))[0];
}

/** Takes a slot whose last field is empty. */
export const gamesInSlotsLike = (slot: Slot): Promise<SavedGame[]> =>
  gamesBy('slot', startingWith(slotKey(slot)));

/** Those with an action that no referee has answered. */
export const waitingGames = (): Promise<SavedGame[]> => gamesBy('waiting', IDBKeyRange.lowerBound(1));

export const gamesFinishedAfter = (time: number): Promise<SavedGame[]> =>
  gamesBy('finished', IDBKeyRange.lowerBound(time, true));

/** The games that ended last, the latest first. */
export const lastFinished = (count: number): Promise<SavedGame[]> =>
  inStore('games', 'readonly', async (log) => {
    const records: unknown[] = [];
    let cursor = await log.index('finished').openCursor(null, 'prev');
    while (cursor && records.push(cursor.value) < count) cursor = await cursor.continue();
    return readable(records);
  });
