// The player's own finished games, as the puzzles that results are about.
import type { Game } from '../../shared/game/game.ts';
import { shortIdOf } from '../../shared/results/ids.ts';
import type { Whose } from '../../shared/results/seal.ts';
import { groupBy } from '../../shared/solver/lists.ts';
import { type SavedGame, standing } from '../storage/saved-game.ts';
import { type Slot, slotOf } from '../storage/slot.ts';
import { summaryOf } from '../storage/summary-of.ts';
import { findInSlotsLike } from './find.ts';

export type Puzzle = Pick<Whose, 'about' | 'date'>;

export interface Played extends Omit<Whose, 'sender'> {
  game: Game;
}

/** Undefined unless the game is a daily or a challenge. */
export function puzzleOf(saved: SavedGame): Puzzle | undefined {
  const slot = slotOf(saved);
  if (slot && 'series' in slot) return { about: { kind: 'daily', id: slot.series }, date: slot.date };
  return slot && 'link' in slot ? { about: { kind: 'challenge', id: shortIdOf(slot.link) } } : undefined;
}

/** Undefined too for a game that is unfinished, or whose answer the player had set. */
export function playedOf(saved: SavedGame): Played | undefined {
  const puzzle = puzzleOf(saved);
  const summary = puzzle && saved.finished && summaryOf(saved);
  return summary && { ...puzzle, game: saved.state as Game, late: summary.late };
}

/** The game that stands in each slot whose key begins like this one's. */
export async function standingIn(slot: Slot): Promise<SavedGame[]> {
  const bySlot = groupBy(await findInSlotsLike(slot), (saved) => saved.slot);
  return [...bySlot.values()].flatMap((games) => standing(games) ?? []);
}

/** A daily's finished games of one date, or of one month. */
export const playedOn = async (series: string, date: string): Promise<Played[]> =>
  (await standingIn({ of: 'daily', series, date })).flatMap((saved) => playedOf(saved) ?? []);
