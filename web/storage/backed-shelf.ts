import { isSame } from '../lib/is-same.ts';
import { announce } from './database.ts';
import { Shelf, type Shelved } from './shelf.ts';

/**
 * A shelf for what play cannot go on without. Whatever storage has not taken, yet or at all, is held in memory for
 * as long as the page lasts, so `keep`, `find` and `findAll` never reject.
 */
export class BackedShelf<T extends Shelved> extends Shelf<T> {
  private readonly held = new Map<string, T>();
  private readonly refused = new Set<string>();

  /** Whether storage took it. */
  async keep(record: T): Promise<boolean> {
    const { id } = record;
    const before = this.held.get(id);
    const whole = this.merge(before ?? record, record);
    this.held.set(id, whole);
    try {
      await this.add([whole]);
      if (this.held.get(id) === whole) this.held.delete(id);
      if (this.refused.delete(id)) announce();
      return true;
    } catch {
      // A later save has taken it meanwhile, or it was removed.
      if (!this.held.has(id)) return true;
      const isNews = !this.refused.has(id) || !isSame(before, whole);
      this.refused.add(id);
      if (isNews) announce();
      return false;
    }
  }

  isUnsaved({ id }: T): boolean {
    return this.refused.has(id);
  }

  async find(id: string): Promise<T | undefined> {
    const found = await this.withHeld(this.get(id).then((record) => (record ? [record] : [])));
    return found.get(id);
  }

  /** Those whose ids begin so. */
  async findAll(prefix = ''): Promise<T[]> {
    const found = await this.withHeld(this.all(prefix));
    return [...found.values()].filter(({ id }) => id.startsWith(prefix));
  }

  override remove(ids: readonly string[]): Promise<void> {
    for (const id of ids) {
      this.held.delete(id);
      this.refused.delete(id);
    }
    return super.remove(ids);
  }

  /** What there is to be had when the store cannot be read. */
  protected withoutStore(): T[] {
    return [];
  }

  private async withHeld(reading: Promise<T[]>): Promise<Map<string, T>> {
    // Taken first too, since one may be saved and let go while the store is being read.
    const before = [...this.held.values()];
    const stored = await reading.catch(() => undefined);
    // The store answers, so whatever stood in the way may have gone.
    if (stored) for (const record of this.held.values()) if (this.isUnsaved(record)) this.keep(record);
    const all = new Map<string, T>();
    for (const record of [...(stored ?? this.withoutStore()), ...before, ...this.held.values()]) {
      const here = all.get(record.id);
      all.set(record.id, here ? this.merge(here, record) : record);
    }
    return all;
  }
}
