import { localDate } from '../../shared/calendar.ts';
import { gamesFinishedAfter } from './games.ts';
import { slotOf } from './slot.ts';
import { amendGame } from './summaries.ts';

const DAY_MS = 86_400_000;

/**
 * A daily that ended while the clock was far ahead would count as late for ever. Its true time is lost, so it
 * is given its own date. Call this only with a time on which the device and the worker agree.
 */
export async function mendDates(time: number): Promise<void> {
  for (const game of await gamesFinishedAfter(time + DAY_MS)) {
    const slot = slotOf(game);
    if (slot?.of !== 'daily' || slot.date > localDate(new Date(time))) continue;
    await amendGame(game.id, (saved) => ({ ...saved, finished: { at: time, on: slot.date } }));
  }
}
