// The build leaves out idb's shortcuts and async iterators, and stops at a use of them: see build/small-idb.ts.
import {
  type DBSchema,
  type IDBPDatabase,
  type IDBPObjectStore,
  type IDBPTransaction,
  openDB,
  type StoreNames,
} from 'idb';
import { Cell } from '../lib/cell.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { notifyWhile } from '../lib/notice.ts';

/** An embed has its own, so that another site's page shows nothing of the player's even where storage is shared. */
const NAME = isEmbedded ? 'embed.last-word' : 'last-word';
/** Safari has been known never to answer. */
const GIVE_UP_MS = 5000;

const SHELF_NAMES = ['madeLinks', 'visits', 'handIns', 'ownDailies', 'people', 'results'] as const;
export type ShelfName = (typeof SHELF_NAMES)[number];

/** Values are unknown until checked: a record may be damaged, or come from a newer version. */
interface Stores extends DBSchema, Record<ShelfName, { key: string; value: unknown }> {
  games: { key: string; value: unknown; indexes: { slot: string; waiting: number; finished: number } };
  /** Worked out from `games`: see summaries.ts. */
  summaries: { key: number; value: unknown };
  /** Answers of open dailies, by slot, on a device that keeps puzzles. */
  dailies: { key: string; value: unknown };
  lists: { key: string; value: unknown };
}

type Store = StoreNames<Stores>;
export type GameStore = IDBPObjectStore<Stores, Store[], 'games', 'readwrite'>;
export type Transaction = IDBPTransaction<Stores, Store[], 'readwrite'>;

/**
 * The step to each version, from the first. An upgrade is one transaction, so one that is cut off leaves
 * the database as it was. Records are not rewritten here: each is migrated as it is read.
 */
const UPGRADES: ((db: IDBPDatabase, upgrade: IDBPTransaction<unknown, string[], 'versionchange'>) => void)[] =
  [
    (db) => {
      const games = db.createObjectStore('games', { keyPath: 'id' });
      games.createIndex('slot', 'slot');
      games.createIndex('startedAt', 'startedAt');
      db.createObjectStore('digest');
      db.createObjectStore('dailies');
      db.createObjectStore('lists', { keyPath: 'id' });
    },
    (db, upgrade) => {
      const games = upgrade.objectStore('games');
      games.deleteIndex('startedAt');
      games.createIndex('waiting', 'pending.length');
      games.createIndex('finished', 'finished.at');
      db.deleteObjectStore('digest');
      db.createObjectStore('summaries');
      for (const name of SHELF_NAMES) db.createObjectStore(name, { keyPath: 'id' });
    },
  ];

/** Grows when what is stored may differ from what a screen has read. */
export const edition = new Cell(0);

// Some browsers refuse a frame the channel along with storage. Its saves still merge with another tab's.
const otherTabs = isEmbedded ? undefined : new BroadcastChannel('last-word.games');
if (otherTabs) otherTabs.onmessage = () => edition.value++;

/** Tells the other tabs of a change and, unless it is a mere move, this one's screens too. */
export function announce(isNewsHere = true): void {
  otherTabs?.postMessage(0);
  if (isNewsHere) edition.value++;
}

let connection: Promise<IDBPDatabase> | undefined;

async function open(onUpgrade: () => void, blocked: () => void): Promise<IDBPDatabase> {
  const openAt = (version?: number): Promise<IDBPDatabase> =>
    openDB(NAME, version, {
      upgrade(db, from, to, upgrade) {
        if (from) onUpgrade();
        // The request itself reports a failure.
        upgrade.done.catch(() => {});
        for (const step of UPGRADES.slice(from, to as number)) step(db, upgrade);
      },
      blocked,
      // Steps aside for an upgrade. The next transaction fails, and opens it again.
      blocking: (_, __, { target }) => (target as IDBDatabase).close(),
    });
  // With no version, so that the usual opening need not wait to ask after old tabs. A new device upgrades next.
  // A later release in another tab may have upgraded it further. Every record has a version of its own.
  const db = await openAt();
  if (db.version >= UPGRADES.length) return db;
  // A tab of release 1.0.0 cannot save once the database is upgraded, so while one is in use it is taken as it is.
  const locks = isEmbedded ? undefined : await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === 'last-word.in-use') ? db : openAt(UPGRADES.length);
}

/** Rejects while it is held up, so that play goes on in memory, and takes the database up when it comes. */
function connect(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    let timer = setTimeout(giveUp, GIVE_UP_MS);
    const stopTimer = (): void => clearTimeout(timer);
    function giveUp(): void {
      isHeldUp.value = true;
      reject(new Error('The database is held up.'));
      stopTimer();
      // Until then every transaction fails at once, and after that the next one asks afresh.
      timer = setTimeout(() => {
        connection = undefined;
      }, GIVE_UP_MS);
    }
    open(stopTimer, giveUp)
      .then(
        (db) => {
          connection = Promise.resolve(db);
          resolve(db);
          if (isHeldUp.value) edition.value++;
        },
        (error) => {
          connection = undefined;
          reject(error);
        },
      )
      .finally(() => {
        stopTimer();
        isHeldUp.value = false;
      });
  });
}

/** The database has neither opened nor failed to, most likely because an old tab stands in the way. */
export const isHeldUp = new Cell(false);
isHeldUp.subscribe((isSo) => notifyWhile(isSo, 'notOpenedYet'));

/**
 * Does the work in one transaction, and resolves once that is committed. The work may be run twice: on iOS a
 * connection can fail to open, or close with no event. Rejects when storage is blocked or full.
 */
export async function transact<T>(
  stores: Store[],
  mode: 'readonly' | 'readwrite',
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  async function attempt(): Promise<T> {
    connection ??= connect();
    const db = await connection;
    let transaction: Transaction | undefined;
    try {
      transaction = db.transaction(stores, mode) as unknown as Transaction;
      const done = transaction.done.then(() => undefined, Error);
      const result = await work(transaction);
      const failure = mode === 'readwrite' && (await done);
      if (failure) throw failure;
      return result;
    } catch (error) {
      db.close();
      connection = undefined;
      // Work that threw must not commit its first half. If the transaction is over already, this throws too.
      transaction?.abort();
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/** A transaction over one store. */
export const inStore = <Name extends Store, T>(
  name: Name,
  mode: 'readonly' | 'readwrite',
  work: (store: IDBPObjectStore<Stores, Store[], Name, 'readwrite'>) => Promise<T>,
): Promise<T> => transact([name], mode, (transaction) => work(transaction.objectStore(name)));
