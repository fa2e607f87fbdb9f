// Games as this tab knows them: from the log, and from memory where the log is behind or blocked.
// What any screen can reach, by an id or in the summaries, leaves out the answers that a round withholds.
import type { Series } from '../../shared/series.ts';
import { gamesInSlotsLike, loadGame } from '../storage/games.ts';
import { gameInSlot } from '../storage/log.ts';
import { isUntouched, type SavedGame } from '../storage/saved-game.ts';
import { dailySlot, type Slot, slotKey } from '../storage/slot.ts';
import { type Summaries, summariseLog } from '../storage/summaries.ts';
import { summaryOf } from '../storage/summary-of.ts';
import { isGameWithheld, withoutWithheld } from '../storage/withheld.ts';
import { tables } from './this-tab.ts';

export async function findGame(id: string): Promise<SavedGame | undefined> {
  const saved = tables.games.find((game) => game.id === id) ?? (await loadGame(id));
  return saved && (await isGameWithheld(saved)) ? undefined : saved;
}

export async function findInSlot(slot: Slot): Promise<SavedGame | undefined> {
  return tables.games.find((game) => game.slot === slotKey(slot)) ?? gameInSlot(slot);
}

/** Takes a slot whose last field is empty. */
export async function findInSlotsLike(slot: Slot): Promise<SavedGame[]> {
  const open = tables.games.filter((game) => game.slot?.startsWith(slotKey(slot)));
  return [...new Map([...(await gamesInSlotsLike(slot)), ...open].map((game) => [game.id, game])).values()];
}

export async function findSummaries(): Promise<Summaries & { isBlocked: boolean }> {
  const open = tables.games.flatMap((game) => summaryOf(game) ?? []);
  const stored = await summariseLog().catch(() => undefined);
  const { summaries = [], unreadable = 0 } = stored ?? {};
  // The log has the last word on a game that it holds as finished.
  const ids = new Set(open.map(({ id }) => id));
  const kept = summaries.filter(({ id, outcome }) => !ids.has(id) || (outcome !== 'left' && ids.delete(id)));
  const all = [...kept, ...open.filter(({ id }) => ids.has(id))];
  return { summaries: await withoutWithheld(all), unreadable, isBlocked: !stored };
}

/**
 * The slot in which a day opens. A day stays where it was played, though an import may since have made this device
 * the setter's. Never rejects.
 */
export async function findDaySlot(series: Series, date: string): Promise<Slot> {
  for (const of of series.own ? (['daily', 'set-daily'] as const) : []) {
    const slot = { of, series: series.id, date };
    const saved = await findInSlot(slot).catch(() => undefined);
    if (saved && !isUntouched(saved)) return slot;
  }
  return dailySlot(series, date);
}
