import { announce, inStore } from '../../storage/database.ts';
import { mergeLists } from '../../storage/lists.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { readGame } from '../../storage/read-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { type Incoming, Unreadable } from './format.ts';
import { mergeGames } from './merge.ts';
import { BACKUP_TEXT as TEXT } from './text.ts';

/** What the player is told of an import. */
export interface Report {
  summary: string;
  /** What went wrong, for all of it or a part. */
  problems: string[];
}

const skippedIn = ({ damaged, newer }: Incoming): string[] => [
  ...(damaged ? [TEXT.skippedDamaged(damaged)] : []),
  ...(newer ? [TEXT.skippedNewer(newer)] : []),
];

export const explainFailure = (error: unknown): string =>
  error instanceof Unreadable ? TEXT.faults[error.fault] : TEXT.cannotImport;

/** Merges a history into this device's. Never rejects: the report says what went wrong. */
export async function importHistory(reading: Incoming | Promise<Incoming>): Promise<Report> {
  try {
    const incoming = await reading;
    const games = await importGames(incoming.games);
    const lists = await mergeLists(incoming.lists);
    const known = incoming.games.length + incoming.lists.length - games - lists;
    if (games + lists > 0) askToPersist();
    announce();
    return { summary: TEXT.imported(games, lists, known), problems: skippedIn(incoming) };
  } catch (error) {
    return { summary: '', problems: [explainFailure(error)] };
  }
}

/** All or none, in one transaction. Gives how many were added or brought further. */
function importGames(imported: SavedGame[]): Promise<number> {
  return inStore('games', 'readwrite', async (store) => {
    const [ids, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const stored = records.flatMap((record) => readGame(record) ?? []);
    const writes = mergeGames(stored, ids, imported);
    await Promise.all(writes.map((game) => store.put(game)));
    return writes.length;
  });
}
