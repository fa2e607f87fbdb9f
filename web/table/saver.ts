import { afterInput } from '../lib/after-input.ts';
import { Cell } from '../lib/cell.ts';
import { isSame } from '../lib/is-same.ts';
import { Retry } from '../lib/retry.ts';
import { type Change, NotRead, type saveGame, withChanges } from '../storage/log.ts';
import { isUntouched, type SavedGame } from '../storage/saved-game.ts';

export type Save = typeof saveGame;

/**
 * Keeps one game in step with the log. What shows is the stored record with the changes that it does not have
 * yet. A change is let go only once it is stored, so a failed write costs nothing, here or in another tab.
 */
export class Saver {
  readonly game: Cell<SavedGame>;
  /** False until the log has said, or failed to say, whether the slot already holds a game. */
  readonly loaded = new Cell(false);
  /** Why the latest attempt to reach the log failed, if it did. */
  trouble: 'cannotSave' | 'notRead' | undefined;
  private stored: SavedGame;
  private unsaved: Change[] = [];
  private queue: Promise<void> = Promise.resolve();
  private readonly retry = new Retry(() => this.sync());
  private readonly save: Save;
  /** Says whether the game is still wanted. */
  private readonly onSync: () => boolean;

  constructor(game: SavedGame, save: Save, onSync: () => boolean) {
    this.game = new Cell(game);
    this.stored = game;
    this.save = save;
    this.onSync = onSync;
    this.sync();
  }

  get isSaved(): boolean {
    return this.unsaved.length === 0;
  }

  /** Whether it applied. */
  change(change: Change): boolean {
    const changed = change(this.game.value);
    if (changed === this.game.value) return false;
    this.unsaved.push(change);
    this.game.value = changed;
    this.queue = this.queue.then(afterInput).then(() => this.write());
    return true;
  }

  /** Writes what is unsaved, and takes up what another tab did. */
  sync(): void {
    this.queue = this.queue.then(() => this.write());
  }

  /** Resolves when every change so far is in the log, or has failed to get there, or it is no longer worth the wait. */
  settled(patience?: number): Promise<unknown> {
    return patience
      ? Promise.race([this.queue, new Promise((resolve) => setTimeout(resolve, patience))])
      : this.queue;
  }

  private async write(): Promise<void> {
    const isBlind = !this.loaded.value && isUntouched(this.stored);
    const changes = isBlind ? [] : [...this.unsaved];
    try {
      const expected = withChanges(this.stored, changes);
      const found = await this.save(this.stored, changes);
      // A word typed at an empty board was not meant for the game that turns out to be there.
      this.unsaved = isBlind && !isUntouched(found) ? [] : this.unsaved.slice(changes.length);
      // Changes made meanwhile were made to what was expected. The next write settles them with what was found.
      const isOvertaken = !isBlind && !this.isSaved && !isSame({ ...found, id: expected.id }, expected);
      this.stored = isOvertaken ? expected : found;
      this.trouble = undefined;
    } catch (error) {
      this.trouble = error instanceof NotRead ? 'notRead' : 'cannotSave';
    }
    const game = withChanges(this.stored, this.unsaved);
    if (!isSame(game, this.game.value)) this.game.value = game;
    // An empty board would be played blind, where the slot is known to hold a game.
    if (this.trouble !== 'notRead') this.loaded.value = true;
    this.retry.after(this.onSync() && Boolean(this.trouble));
  }
}
