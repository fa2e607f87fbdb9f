import { notifyWhile } from '../lib/notice.ts';
import { isHeldUp } from '../storage/database.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { type Services, Table } from './table.ts';

/** A tab's open games. One stays open after its screen has gone, until its moves are answered and saved. */
export class Tables {
  private readonly open = new Set<Table>();
  private readonly services: Services;

  constructor(services: Services) {
    this.services = services;
  }

  /** The games as they are in memory, which may be ahead of the log. */
  get games(): SavedGame[] {
    return [...this.open].map(({ saved }) => saved.value);
  }

  get isBehind(): boolean {
    return [...this.open].some(({ saver }) => saver.trouble);
  }

  /** The table that already has this game or its slot, or else a new one. Call `leave` when done with it. */
  join(game: SavedGame): Table {
    const tables = [...this.open];
    const table =
      tables.find(({ saved }) => saved.value.id === game.id) ??
      tables.find(({ saved }) => !game.finished && game.slot && saved.value.slot === game.slot) ??
      new Table(game, this.services, () => this.review());
    this.open.add(table);
    table.watchers++;
    table.work();
    return table;
  }

  leave(table: Table): void {
    table.watchers--;
    this.review();
  }

  /** For when the log has changed. */
  refresh(): void {
    for (const { saver } of this.open) saver.sync();
  }

  /** For when a referee may be within reach again. */
  wake(): void {
    for (const table of this.open) table.work();
  }

  private review(): void {
    for (const table of this.open) if (!table.isWanted) this.open.delete(table);
    for (const trouble of ['cannotSave', 'notRead'] as const) {
      const isSo = [...this.open].some(({ saver }) => saver.trouble === trouble);
      // A database that is held up has a notice of its own.
      notifyWhile(isSo && !isHeldUp.value, trouble);
    }
  }
}
