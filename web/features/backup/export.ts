import { linkTo } from '../../lib/addresses.ts';
import { inStore } from '../../storage/database.ts';
import { loadList } from '../../storage/lists.ts';
import { readGame } from '../../storage/read-game.ts';
import { isUntouched } from '../../storage/saved-game.ts';
import { SHELVES } from '../../storage/shelves.ts';
import { tables } from '../../table/this-tab.ts';
import { type History, writeHistory, writeRun } from './format.ts';
import { importPath, MAX_LINKED_BYTES } from './link.ts';
import type { OnProgress } from './pieces.ts';

/** Few enough games to read between two frames or so. */
const BATCH = 500;

export interface Export extends History {
  /** Stored records that could not be read, and are not in the file. */
  unreadable: number;
  /** Absent if there is nothing to carry, or too much to paste. */
  link: string | undefined;
}

/**
 * The whole history. A browser lets a page copy or save only straight after a tap, so call this before it.
 * Rejects when storage is blocked, or if `onProgress` throws.
 */
export async function exportHistory(onProgress?: OnProgress): Promise<Export> {
  const total = await inStore('games', 'readonly', (log) => log.count());
  const listIds = await inStore('lists', 'readonly', (store) => store.getAllKeys());
  const gameRuns: Blob[] = [];
  const listRuns: Blob[] = [];
  let [read, games, shelved, unreadable] = [0, 0, 0, 0];
  const advance = (count: number): void => {
    read += count;
    onProgress?.(Math.min(1, read / (total + listIds.length || 1)));
  };

  for await (const records of logInBatches()) {
    const sound = records.flatMap((record) => readGame(record) ?? []);
    // In the order of play, they make a shorter link.
    const played = sound.filter((game) => !isUntouched(game)).sort((a, b) => a.startedAt - b.startedAt);
    if (played.length > 0) gameRuns.push(writeRun(played));
    games += played.length;
    unreadable += records.length - sound.length;
    advance(records.length);
  }
  for (const id of listIds) {
    const list = await loadList(id);
    if (list) listRuns.push(writeRun([list]));
    else unreadable++;
    advance(1);
  }

  const arrays: Record<string, Blob[]> = { games: gameRuns, lists: listRuns };
  // While a tab of release 1.0.0 puts off the upgrade, there are no shelves yet.
  const stores = await inStore('games', 'readonly', async (log) => log.transaction.db.objectStoreNames);
  for (const shelf of SHELVES.filter(({ name }) => stores.contains(name))) {
    const records = await shelf.all();
    if (records.length > 0) arrays[shelf.name] = [writeRun(records)];
    shelved += records.length;
    unreadable += (await inStore(shelf.name, 'readonly', (store) => store.count())) - records.length;
  }

  const file = writeHistory(arrays);
  const lists = listRuns.length;
  const isLinked = games + lists + shelved > 0 && file.size <= MAX_LINKED_BYTES;
  return {
    file,
    games,
    lists,
    shelved,
    unreadable,
    link: isLinked ? linkTo(`#/${await importPath(file)}`) : undefined,
  };
}

/** The log's records, with the games that could not be saved in place of their stored copies. */
async function* logInBatches(): AsyncGenerator<unknown[]> {
  const unsaved = tables.isBehind ? tables.games : [];
  yield unsaved;
  let rest: IDBKeyRange | undefined;
  for (;;) {
    const records = (await inStore('games', 'readonly', (log) => log.getAll(rest, BATCH))) as {
      id: string;
    }[];
    const last = records.at(-1);
    if (!last) return;
    yield records.filter(({ id }) => !unsaved.some((game) => game.id === id));
    rest = IDBKeyRange.lowerBound(last.id, true);
  }
}
