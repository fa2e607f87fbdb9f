// Reading a long log takes too long to wait for, so each finished game gets a row the first time that the
// summaries are read. A game without a row is read afresh, so losing rows loses nothing.
import type { Summary } from '../../shared/history/summary.ts';
import { groupBy } from '../../shared/solver/lists.ts';
import { announce, type Transaction, transact } from './database.ts';
import type { Change } from './log.ts';
import { readGame } from './read-game.ts';
import type { SavedGame } from './saved-game.ts';
import { summaryOf } from './summary-of.ts';

/** Rows are spread over this many records, since 20,000 records of their own take five times as long to read. */
const PAGES = 32;
/** Raise it when `summaryOf` changes. Pages of another version are made again. */
const VERSION = 3;
/** Few enough games to read between two frames or so. */
const BATCH = 500;

/** A row is a summary, or a bare id for a game that does not count. */
type Row = Summary | { id: string };

export interface Summaries {
  summaries: Summary[];
  /** Records that are damaged, or come from a newer version. */
  unreadable: number;
}

const pageOf = (id: string): number => [...id].reduce((sum, each) => sum + each.charCodeAt(0), 0) % PAGES;

function rowsIn(page: unknown): Row[] {
  const { version, rows } = (page ?? {}) as { version?: number; rows?: Row[] };
  return version === VERSION && Array.isArray(rows) ? rows : [];
}

async function allRows(transaction: Transaction): Promise<Map<string, Row>> {
  const rows = new Map<string, Row>();
  for (const page of await transaction.objectStore('summaries').getAll())
    for (const row of rowsIn(page)) rows.set(row.id, row);
  return rows;
}

/** Gives these games new rows, as they are stored now. Call it in any transaction that changes a finished game. */
export async function writeRows(transaction: Transaction, games: readonly SavedGame[]): Promise<void> {
  const store = transaction.objectStore('summaries');
  const ids = new Set(games.map(({ id }) => id));
  // A page at a time, so that a long log does not hold up the screen.
  for (const [at, inPage] of groupBy(games, ({ id }) => pageOf(id))) {
    const others = rowsIn(await store.get(at)).filter(({ id }) => !ids.has(id));
    const rows = inPage.flatMap((game) => (game.finished ? (summaryOf(game) ?? { id: game.id }) : []));
    await store.put({ version: VERSION, rows: [...others, ...rows] }, at);
  }
}

/** A summary of every game in the log that has one. Rejects when storage is blocked. */
export async function summariseLog(): Promise<Summaries> {
  const read = (keeps: boolean): Promise<Summaries> =>
    transact(
      keeps ? ['games', 'summaries'] : ['games'],
      keeps ? 'readwrite' : 'readonly',
      async (transaction) => {
        const log = transaction.objectStore('games');
        // The pages are asked for first, so that they are unpacked while the database goes through the log's keys.
        const [rows, ids] = await Promise.all([keeps ? allRows(transaction) : undefined, log.getAllKeys()]);
        const summaries: Summary[] = [];
        const missing: string[] = [];
        for (const id of ids) {
          const row = rows?.get(id);
          if (!row) missing.push(id);
          else if ('outcome' in row) summaries.push(row);
        }

        const games: SavedGame[] = [];
        for (let from = 0; from < missing.length; from += BATCH) {
          const records = await Promise.all(missing.slice(from, from + BATCH).map((id) => log.get(id)));
          games.push(...records.flatMap((record) => readGame(record) ?? []));
        }
        if (keeps)
          await writeRows(
            transaction,
            games.filter(({ finished }) => finished),
          );
        return {
          summaries: summaries.concat(games.flatMap((game) => summaryOf(game) ?? [])),
          unreadable: missing.length - games.length,
        };
      },
    );
  // A device with no room for rows, or no store for them yet, still has statistics.
  return read(true).catch(() => read(false));
}

/** Changes a finished game, and its row with it. */
export async function amendGame(id: string, change: Change): Promise<void> {
  await transact(['games', 'summaries'], 'readwrite', async (transaction) => {
    const stored = readGame(await transaction.objectStore('games').get(id));
    if (!stored?.finished) return;
    const changed = change(stored);
    await transaction.objectStore('games').put(changed);
    await writeRows(transaction, [changed]);
  });
  announce();
}
