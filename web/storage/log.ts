// The log of games, as an open game uses it. Each save is one transaction, so tabs cannot overwrite each other.
import { originOf } from '../../shared/history/origin.ts';
import { isSame } from '../lib/is-same.ts';
import { announce, type GameStore, inStore } from './database.ts';
import { copyId, isUntouched, newId, playOf, type SavedGame, standing } from './saved-game.ts';
import { lastingSlot, type Slot, slotKey } from './slot.ts';

/** Pure, and gives back the very same record where it does not apply. */
export type Change = (saved: SavedGame) => SavedGame;

export const withChanges = (saved: SavedGame, changes: readonly Change[]): SavedGame =>
  changes.reduce((game, change) => change(game), saved);

// Checking records takes a sixth of the first download, and a first visitor has none but what this tab wrote.
type Reader = typeof import('./read-game.ts');
let reader: Reader | undefined;

/** There are records, and they could not be looked at. */
export class NotRead extends Error {}

export async function loadReader(): Promise<Reader> {
  try {
    reader = await import('./read-game.ts');
    return reader;
  } catch {
    throw new NotRead();
  }
}

/**
 * Makes the changes again on the stored game, which another tab may have moved on since it was `known`.
 * Gives the game to show from now on. That is another one if its slot was taken, or its puzzle is finished.
 */
export async function saveGame(known: SavedGame, changes: readonly Change[]): Promise<SavedGame> {
  async function settle(mode: 'readonly' | 'readwrite'): Promise<Settled> {
    const settled = await inStore('games', mode, async (games) => {
      const result = await reconcile(games, known, changes);
      if (result?.write && mode === 'readwrite') await games.put(result.write);
      return result;
    });
    return settled ?? loadReader().then(() => settle(mode));
  }

  // Opening a game seldom writes, and reading alone is quicker.
  const read = changes.length === 0 && (await settle('readonly'));
  const { shown, write } = read && !read.write ? read : await settle('readwrite');
  if (write) announce(Boolean(write.finished));
  return shown;
}

interface Settled {
  shown: SavedGame;
  write: SavedGame | undefined;
}

/** Undefined if it needs the reader, which cannot be waited for within a transaction. */
async function reconcile(
  games: GameStore,
  known: SavedGame,
  changes: readonly Change[],
): Promise<Settled | undefined> {
  const origin = originOf(known);
  const [alike, sharingSlot] = await Promise.all([
    games.getAll(IDBKeyRange.bound(origin, `${origin}~~`)) as Promise<{ id: string }[]>,
    known.slot ? games.index('slot').getAll(known.slot) : [],
  ]);
  const [copies, inSlot] = [alike.filter((record) => originOf(record) === origin), sharingSlot].map(
    (records) =>
      records.every((record) => isSame(record, known)) ? (records as SavedGame[]) : reader?.readable(records),
  );
  if (!copies || !inSlot) return undefined;
  const stored = copies.find(({ id }) => id === known.id);
  const seen = withChanges(known, changes);

  const occupant = standing(inSlot);
  const isTypedAnew = !lastingSlot(seen) && seen.deal?.secret;
  // A secret that a friend has typed is not swapped for another.
  if (!stored && occupant && isUntouched(seen) && !isTypedAnew) return reconcile(games, occupant, changes);

  let next = stored ? withChanges(stored, changes) : seen;
  // What the player saw is kept beside a record that cannot take it.
  if (stored ? seen !== known && !agrees(next, seen) : alike.some(({ id }) => id === known.id)) {
    const isSameDeal = stored?.startedAt === seen.startedAt;
    next = { ...seen, id: isSameDeal ? copyId(seen) : newId() };
  }

  const first = standing([...copies, ...(lastingSlot(next) ? inSlot : [])]);
  const isSuperseded = first?.finished && !next.finished;
  if (isSuperseded) next = { ...next, slot: lastingSlot(next), pending: [] };
  return { shown: isSuperseded ? first : next, write: isSame(next, stored) ? undefined : next };
}

/** Moves carry over to another tab's copy of the same puzzle. An ending does not change, nor does a drawn secret. */
function agrees(next: SavedGame, seen: SavedGame): boolean {
  if (seen.finished) return isSame(next.state, seen.state);
  const isDrawn = seen.state && ['random', 'list'].includes(playOf(seen.state).rules.source);
  return !isDrawn || isUntouched(seen) || next.startedAt === seen.startedAt;
}

export async function gameInSlot(slot: Slot): Promise<SavedGame | undefined> {
  const records = await inStore('games', 'readonly', (games) => games.index('slot').getAll(slotKey(slot)));
  return records.length > 0 ? standing((await loadReader()).readable(records)) : undefined;
}
