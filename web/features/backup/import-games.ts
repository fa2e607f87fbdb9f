import { originOf } from '../../../shared/history/origin.ts';
import { type GameStore, transact } from '../../storage/database.ts';
import { readGame } from '../../storage/read-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { lastingSlot } from '../../storage/slot.ts';
import { writeRows } from '../../storage/summaries.ts';
import { mergeGames, type Trail } from './merge.ts';

/** Few enough games to merge between two frames or so. */
const STEP = 200;

/** All or none, in one transaction. Gives how many added something. */
export function importGames(imported: SavedGame[], trail: Trail): Promise<number> {
  return transact(['games', 'summaries'], 'readwrite', async (transaction) => {
    const log = transaction.objectStore('games');
    const written = new Map<string, SavedGame>();
    let total = 0;
    for (let from = 0; from < imported.length; from += STEP) {
      const games = imported.slice(from, from + STEP);
      const records = await recordsLike(log, games);
      const stored = [...records.values()].flatMap((record) => readGame(record) ?? []);
      const { writes, removals, added } = mergeGames(stored, [...records.keys()], games, trail);
      await Promise.all([...writes.map((game) => log.put(game)), ...removals.map((id) => log.delete(id))]);
      for (const game of writes) written.set(game.id, game);
      total += added;
    }
    await writeRows(transaction, [...written.values()]);
    return total;
  });
}

/** The stored records of the same puzzles, by id. */
async function recordsLike(log: GameStore, games: SavedGame[]): Promise<Map<string, unknown>> {
  const slots = games.flatMap((game) => lastingSlot(game) ?? []);
  const found = await Promise.all([
    ...games.map(originOf).map((origin) => log.getAll(IDBKeyRange.bound(origin, `${origin}~\uffff`))),
    ...slots.map((slot) => log.index('slot').getAll(slot)),
  ]);
  return new Map((found.flat() as { id: string }[]).map((record) => [record.id, record]));
}
