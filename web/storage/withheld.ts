// On a shared device, one player's game gives away an answer that another has yet to find.
import type { Summary } from '../../shared/history/summary.ts';
import { sittingHere } from './sitting.ts';
import { slotOf } from './slot.ts';
import { findVisit, seatOf, type Visit, visits } from './visits.ts';

export const UNSAID = '•••';

/**
 * Whether a player's game of an entry, from 0, must stay out of sight. Anybody can pick her name, so she is known to
 * be the one looking only in the sitting in which she played it.
 */
export function isWithheld({ id, players }: Visit, seat: string, at: number): boolean {
  const sitting = sittingHere();
  if (sitting?.round === id && sitting.seat === seat && at >= sitting.from) return false;
  return players.some((other) => other.seat !== seat && other.results.length <= at);
}

export async function isGameWithheld(game: { slot?: string | undefined }): Promise<boolean> {
  const slot = slotOf(game);
  if (!slot || !('round' in slot)) return false;
  const visit = await findVisit(slot.round);
  return visit !== undefined && isWithheld(visit, seatOf(slot), Number(slot.entry));
}

/** A withheld game still counts, without its words. */
export async function withoutWithheld(summaries: Summary[]): Promise<Summary[]> {
  const shared = (await visits.findAll()).filter(({ players }) => players.length > 1);
  if (shared.length === 0) return summaries;
  return summaries.map((summary) => {
    const visit = shared.find(({ id }) => summary.puzzle?.includes(id));
    const slot = visit && slotOf({ slot: summary.puzzle });
    if (!slot || !('round' in slot) || !isWithheld(visit, seatOf(slot), Number(slot.entry))) return summary;
    const { opener: _, ...rest } = summary;
    return { ...rest, answer: summary.answer && UNSAID };
  });
}
