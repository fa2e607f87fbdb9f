import { announce } from '../../storage/database.ts';
import { mergeLists } from '../../storage/lists.ts';
import { askToPersist } from '../../storage/persistence.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import type { SavedList } from '../../storage/saved-list.ts';
import { sendWaitingMoves } from '../../table/waiting.ts';
import { type History, recordsIn } from './format.ts';
import { importGames } from './import-games.ts';
import type { Clash, Trail } from './merge.ts';
import type { OnProgress } from './pieces.ts';

/** Each transaction writes all the summaries again, so there should be few. Other tabs wait for it, though. */
const GAMES_AT_ONCE = 5000;

/** How many records were new or changed, were here already, and were left out. */
export interface Imported {
  games: number;
  lists: number;
  shelved: number;
  known: number;
  damaged: number;
  newer: number;
  clashes: Clash[];
}

/** Merges a history into this device's. If it rejects or is cut off, what it has merged so far is sound. */
export async function importHistory(history: History, onProgress?: OnProgress): Promise<Imported> {
  const trail: Trail = { arrived: new Set(), clashes: new Map() };
  const counts = { games: 0, lists: 0, shelved: 0, damaged: 0, newer: 0 };
  const games: SavedGame[] = [];
  const lists: SavedList[] = [];
  try {
    for await (const records of recordsIn(history, onProgress)) {
      games.push(...records.games);
      lists.push(...records.lists);
      for (const [shelf, shelved] of records.shelved)
        if (shelved.length > 0) counts.shelved += (await shelf.add(shelved)).length;
      counts.damaged += records.damaged;
      counts.newer += records.newer;
      if (games.length >= GAMES_AT_ONCE) counts.games += await importGames(games.splice(0), trail);
    }
    counts.games += await importGames(games, trail);
    if (lists.length > 0) counts.lists = await mergeLists(lists);
  } finally {
    announce();
    // If this fails, the next visit sends them.
    sendWaitingMoves().catch(() => {});
  }
  if (counts.games + counts.lists + counts.shelved > 0) askToPersist();
  const known = Object.values(counts).reduce(
    (rest, count) => rest - count,
    history.games + history.lists + history.shelved,
  );
  return { ...counts, known, clashes: [...trail.clashes.values()] };
}
