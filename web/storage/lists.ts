// The player's lists in IndexedDB. Every function rejects when storage is blocked or full.
import * as v from 'valibot';
import { notifyOnce } from '../lib/notice.ts';
import { inStore } from './database.ts';
import { merged } from './merge-lists.ts';
import { type SavedList, SavedListSchema } from './saved-list.ts';

/** A record that cannot be read is reported, and stays as it is. */
function readable(record: unknown): SavedList | undefined {
  if (v.is(SavedListSchema, record)) return record;
  if (record !== undefined) notifyOnce('unreadableList');
  return undefined;
}

export async function loadList(id: string): Promise<SavedList | undefined> {
  return readable(await inStore('lists', 'readonly', (store) => store.get(id)));
}

/** The last changed comes first. `unreadable` holds the other records, as they are stored. */
export async function loadLists(): Promise<{ lists: SavedList[]; unreadable: unknown[] }> {
  const lists: SavedList[] = [];
  const unreadable: unknown[] = [];
  for (const record of await inStore('lists', 'readonly', (store) => store.getAll())) {
    const list = readable(record);
    if (list) lists.push(list);
    else unreadable.push(record);
  }
  return { lists: lists.sort((a, b) => b.changedAt - a.changedAt), unreadable };
}

export async function saveList(list: SavedList): Promise<void> {
  await inStore('lists', 'readwrite', (store) => store.put(list));
}

/** Changes the list as it is stored now, which another tab may have changed. Undefined if it is gone. */
export async function updateList(
  id: string,
  change: (stored: SavedList) => Partial<SavedList>,
): Promise<SavedList | undefined> {
  return inStore('lists', 'readwrite', async (store) => {
    const stored = readable(await store.get(id));
    const changed = stored && { ...stored, ...change(stored), changedAt: Date.now() };
    if (changed) await store.put(changed);
    return changed;
  });
}

/** Gives the list as it was last stored, so that `saveList` can bring it back. */
export async function deleteList(id: string): Promise<SavedList | undefined> {
  const list = await loadList(id);
  if (list) await inStore('lists', 'readwrite', (store) => store.delete(id));
  return list;
}

/** Adds imported lists, all or none, doubling nothing and losing nothing. Gives how many were new or changed. */
export async function mergeLists(imported: readonly SavedList[]): Promise<number> {
  return inStore('lists', 'readwrite', async (store) => {
    const [ids, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const records = new Map(ids.map((id, at) => [id, stored[at]]));
    let changed = 0;
    for (const incoming of imported) {
      const list = merged(incoming, records);
      if (!list) continue;
      records.set(list.id, list);
      await store.put(list);
      changed++;
    }
    return changed;
  });
}
