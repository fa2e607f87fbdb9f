import { MODE_RULES } from '../../shared/game/modes.ts';
import type { Action, Deal } from '../../shared/referee/requests.ts';
import { afterInput } from '../lib/after-input.ts';
import { Cell } from '../lib/cell.ts';
import { type Moment, momentOf, now } from '../lib/clock.ts';
import { isSame } from '../lib/is-same.ts';
import { Retry } from '../lib/retry.ts';
import {
  actionOf,
  type GameState,
  isUntouched,
  type Pending,
  type SavedGame,
} from '../storage/saved-game.ts';
import { boardShown } from './board-shown.ts';
import { answered, dealt, notDealt, queued, redealt } from './changes.ts';
import { type Holdup, holdupOf, Unanswered } from './holdup.ts';
import type { Referee, Refused } from './referee.ts';
import { type Save, Saver } from './saver.ts';

const SLOW_MS = 1500;
/** Another tab may hold the log for long, as in an import. */
const PATIENCE_MS = 1000;
/** More than there are letters and hints. */
const MOST_WAITING = 50;

/** All that a table reaches outside itself. */
export interface Services {
  referee: Referee;
  save: Save;
  /** Whether to ask for this deal before the log has said that it is needed. */
  isUrgent(deal: Deal): boolean;
}

const moment = (): Moment => momentOf(now());

/** One open game: takes the player's actions, has a referee answer them in order, and saves each step. */
export class Table {
  readonly saved: Cell<SavedGame>;
  readonly loaded: Cell<boolean>;
  readonly holdup = new Cell<Holdup | undefined>(undefined);
  /** Whether the puzzle cannot be had for now. Apart from `holdup`, so that a slow reply redraws no board. */
  readonly isShut = new Cell(false);
  /** The latest action that a referee refused. */
  readonly refused = new Cell<(Refused & { action: Action }) | undefined>(undefined);
  readonly saver: Saver;
  /** The answer's definition, where the worker sent it with the ending. */
  definition: string | undefined;
  /** How many screens show it. */
  watchers = 0;
  private readonly services: Services;
  private readonly retry = new Retry(() => this.work());
  private working = false;

  /** A new game gives way to one that is already in its slot. */
  constructor(game: SavedGame, services: Services, onSync: () => void) {
    this.services = services;
    this.saver = new Saver(game, services.save, () => {
      onSync();
      return this.isWanted;
    });
    this.saved = this.saver.game;
    this.loaded = this.saver.loaded;
    this.saved.subscribe(() => afterInput().then(() => this.work()));
    this.loaded.subscribe(() => this.work());
    const judge = (): void => {
      this.isShut.value = !this.saved.value.state && (this.holdup.value?.cause ?? 'slow') !== 'slow';
    };
    this.saved.subscribe(judge);
    this.holdup.subscribe(judge);
  }

  /** Whether it is on a screen, or has a move to send or to save. */
  get isWanted(): boolean {
    const saved = this.saved.value;
    return this.watchers > 0 || saved.pending.length > 0 || !(this.saver.isSaved || isUntouched(saved));
  }

  /** Whether it was taken. Nothing is for a board that cannot be seen, or beyond the turns that are left. */
  act(action: Action): boolean {
    const saved = this.saved.value;
    if (
      this.isShut.value ||
      (!this.loaded.value && this.saver.trouble) ||
      saved.pending.length >= MOST_WAITING
    )
      return false;
    if ('guess' in action && !hasRoomForGuess(saved)) return false;
    return this.saver.change(queued({ ...action, made: moment() }));
  }

  /** Swaps the puzzle, unless a move has been made. */
  redeal(deal: Deal): void {
    this.saver.change(redealt(deal));
  }

  /** Asks a referee whatever is open, unless that is under way. */
  async work(): Promise<void> {
    const { deal } = this.saved.value;
    if (this.working || !(this.loaded.value || (deal && this.services.isUrgent(deal)))) return;
    this.working = true;
    try {
      while (this.isWanted && (await this.step()));
      this.retry.after(false);
    } catch (error) {
      this.working = false;
      // The failure was of a puzzle that the player has since swapped for another.
      if (!isSame(this.saved.value.deal, deal)) return this.work();
      this.holdup.value = holdupOf(error);
      this.saver.change(notDealt(1));
      this.retry.after(true);
    }
    this.working = false;
  }

  /** Has the next open question answered. False when there is none, or no game to be had. */
  private async step(): Promise<boolean> {
    const asked = this.saved.value;
    const { state, deal, pending } = asked;
    if (state ? pending.length === 0 : !deal) {
      this.holdup.value = undefined;
      return false;
    }
    const slow = setTimeout(() => {
      this.holdup.value ??= { cause: 'slow' };
    }, SLOW_MS);
    try {
      if (!state) return await this.deal(asked);
      await this.answer(asked, state);
      return true;
    } finally {
      clearTimeout(slow);
    }
  }

  /** False when there is no game to be had. */
  private async deal(asked: SavedGame): Promise<boolean> {
    const reply = await this.askToDeal(asked);
    if (!('code' in reply)) {
      this.saver.change(dealt(asked, reply, moment()));
      return true;
    }
    this.holdup.value = { cause: 'refused', message: reply.message };
    this.saver.change(notDealt(0));
    // The player may have asked for another puzzle meanwhile.
    return !isSame(this.saved.value.deal, asked.deal);
  }

  private async askToDeal({ deal, note }: SavedGame): Promise<GameState | Refused> {
    const { referee } = this.services;
    return note?.run
      ? (await import('./own-deal.ts')).dealOwn(referee, deal as Deal)
      : referee.deal(deal as Deal);
  }

  private async answer(asked: SavedGame, state: GameState): Promise<void> {
    const { referee } = this.services;
    const action = actionOf(asked.pending[0] as Pending);
    let reply: GameState | Refused | undefined = await referee.answer(state, action);
    if ('code' in reply && reply.code === 'bad-token') {
      const fresh = await this.askToDeal(asked);
      const { recover } = await import('./replay.ts');
      reply = await recover(referee, this.saver, asked, fresh, action);
      if (!reply) return;
    }
    // What the player has seen answered must survive the tab.
    await this.saver.settled(this.loaded.value ? PATIENCE_MS : undefined);
    if (!this.loaded.value) throw new Unanswered('app');

    if ('token' in reply) this.definition = reply.game.definition;
    const applies = this.saver.change(answered(asked, 'code' in reply ? state : reply, moment()));
    if (applies && 'code' in reply) this.refused.value = { ...reply, action };
  }
}

function hasRoomForGuess(saved: SavedGame): boolean {
  const { mode, remaining } = boardShown(saved);
  return !MODE_RULES[mode].hitsCost || saved.pending.filter((action) => 'guess' in action).length < remaining;
}
