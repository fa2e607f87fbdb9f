import * as v from 'valibot';
import { type SavedList, SavedListSchema } from './saved-list.ts';

/** Whether every entry of the second list is in the first, with the same clue. */
function covers(list: SavedList, other: SavedList): boolean {
  if (list.entries.startsWith(`${other.entries}\n`) || list.entries === other.entries) return true;
  const lines = new Set(list.entries.split('\n'));
  return other.entries.split('\n').every((line) => lines.has(line));
}

/**
 * What to store so that an imported list is here, given the stored records by id; nothing if it is already.
 * Two versions of a list become one if either holds all that the other does. Otherwise both are kept.
 */
export function merged(incoming: SavedList, records: ReadonlyMap<string, unknown>): SavedList | undefined {
  const here = records.get(incoming.id);
  if (here === undefined) {
    // Checking a long list is slow, so that comes last.
    const isTwin = (record: unknown): boolean => {
      const { title, entries } = record as Partial<SavedList>;
      return title === incoming.title && entries === incoming.entries && v.is(SavedListSchema, record);
    };
    return [...records.values()].some(isTwin) ? undefined : incoming;
  }
  if (v.is(SavedListSchema, here)) {
    const [newer, older] = incoming.changedAt > here.changedAt ? [incoming, here] : [here, incoming];
    if (covers(newer, older)) return newer === here ? undefined : newer;
    if (covers(older, newer)) return { ...newer, entries: older.entries };
  }
  // The copy's id follows from the original, so a second import finds it.
  return merged({ ...incoming, id: `${incoming.id}-${incoming.changedAt.toString(36)}` }, records);
}
