// A sitting goes on through a reload, and through a look at a review or the settings. However else the round is
// come to, it may be by the next pupil.
import { useLayoutEffect, useState } from 'preact/hooks';
import { keepPlace, placeOf } from '../../../lib/place.ts';
import { route } from '../../../lib/route.ts';
import { newId } from '../../../storage/saved-game.ts';
import { heldHere, latestSitting, type Sitting, sittingHere } from '../../../storage/sitting.ts';
import type { Player, Visit } from '../../../storage/visits.ts';
import { useCell } from '../../../ui/use-cell.ts';

/** A puzzle that has been open for longer was most likely left. */
const PUZZLE_MS = 15 * 60_000;

export function sitDown(visit: Visit, { seat, results }: Player): void {
  const id = newId();
  keepPlace('sitting', id);
  heldHere.value = id;
  latestSitting.keep({ id, round: visit.id, seat, from: results.length, until: 0 });
}

export function standUp(): void {
  if (sittingHere()) latestSitting.keep(undefined);
}

/** Call it at each step. Once she has nothing left to play, a reload asks who is playing. */
export function stayPut(hasMoreToPlay: boolean): void {
  const sitting = sittingHere();
  if (sitting) latestSitting.keep({ ...sitting, until: hasMoreToPlay ? Date.now() + PUZZLE_MS : 0 });
}

route.subscribe((address) => /^(c|review|settings)\b/.test(address) || standUp());
// Back from another site may bring the page as it was left.
addEventListener('pageshow', ({ persisted }) => persisted && standUp());

const wasReloaded = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'reload';

/** Opening the link makes a new entry in the browser's history, which knows of no sitting. */
function arrive(): void {
  const { id, until = 0 } = latestSitting.value ?? {};
  if (placeOf('sitting') !== id) standUp();
  else if (wasReloaded() && Date.now() < until) heldHere.value = id;
}

/** This tab's sitting at this round. */
export function useSitting(visit: Visit): Sitting | undefined {
  useState(arrive);
  useLayoutEffect(() => {
    // The very same address, opened in this tab, changes nothing but the history.
    const address = location.hash;
    const reopened = (): unknown => location.hash === address && arrive();
    addEventListener('popstate', reopened);
    return () => removeEventListener('popstate', reopened);
  }, []);
  useCell(latestSitting);
  const sitting = sittingHere();
  return sitting?.round === visit.id ? sitting : undefined;
}
