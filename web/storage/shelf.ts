// A shelf is a store of small records that come from playing with others. Each has a version and a rule for merging,
// so it travels in the export with no code of its own. Every method rejects when storage is blocked or full.
import * as v from 'valibot';
import { isSame } from '../lib/is-same.ts';
import { announce, inStore, type ShelfName } from './database.ts';
import { startingWith } from './key-range.ts';

export interface Shelved {
  version: number;
  id: string;
}

/** Settles a tie in a merge by the values themselves, so that every device agrees. */
export const byText = (a: unknown, b: unknown): number => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

export class Shelf<T extends Shelved> {
  readonly name: ShelfName;
  readonly version: number;
  private readonly schema: v.GenericSchema<T>;
  protected readonly merge: (here: T, incoming: T) => T;

  /** `merge` makes one of two records with one id. Either order must give the same, so that devices agree. */
  constructor(
    name: ShelfName,
    version: number,
    schema: v.GenericSchema<T>,
    merge: (here: T, incoming: T) => T,
  ) {
    this.name = name;
    this.version = version;
    this.schema = schema;
    this.merge = merge;
  }

  isSound(record: unknown): record is T {
    return v.is(this.schema, record);
  }

  async get(id: string): Promise<T | undefined> {
    const record = await inStore(this.name, 'readonly', (store) => store.get(id));
    return this.isSound(record) ? record : undefined;
  }

  /** Those whose ids begin so, in the order of their ids. A damaged or newer record is passed over, and stays. */
  async all(prefix = ''): Promise<T[]> {
    const records = await inStore(this.name, 'readonly', (store) => store.getAll(startingWith(prefix)));
    return records.filter((record) => this.isSound(record));
  }

  /** Merges them in, all or none. Gives those that were new or changed something, as they are now stored. */
  async add(records: readonly T[]): Promise<T[]> {
    const changed = await inStore(this.name, 'readwrite', async (store) => {
      const stored = await Promise.all(records.map(({ id }) => store.get(id)));
      const writes = new Map<string, T>();
      for (const [at, incoming] of records.entries()) {
        const here = writes.get(incoming.id) ?? stored[at];
        if (this.isNewer(here)) continue;
        const record = this.isSound(here) ? this.merge(here, incoming) : incoming;
        if (!isSame(record, here)) writes.set(record.id, record);
      }
      await Promise.all([...writes.values()].map((record) => store.put(record)));
      return [...writes.values()];
    });
    if (changed.length > 0) announce();
    return changed;
  }

  /** Changes a record as it is stored now, which another tab may have changed. Undefined leaves it as it is. */
  async update(id: string, change: (stored: T | undefined) => T | undefined): Promise<T | undefined> {
    const changed = await inStore(this.name, 'readwrite', async (store) => {
      const stored = await store.get(id);
      if (this.isNewer(stored)) return undefined;
      const record = change(this.isSound(stored) ? stored : undefined);
      if (record) await store.put(record);
      return record;
    });
    if (changed) announce();
    return changed;
  }

  async remove(ids: readonly string[]): Promise<void> {
    await inStore(this.name, 'readwrite', (store) => Promise.all(ids.map((id) => store.delete(id))));
    announce();
  }

  private isNewer(record: unknown): boolean {
    return ((record as Shelved | undefined)?.version ?? 0) > this.version;
  }
}
