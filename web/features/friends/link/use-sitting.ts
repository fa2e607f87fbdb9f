// A sitting goes on through a look at a review or the settings. However else the round is come to, it may be by
// the next pupil.
import { useLayoutEffect, useState } from 'preact/hooks';
import { keepPlace, placeOf } from '../../../lib/place.ts';
import { route } from '../../../lib/route.ts';
import { newId } from '../../../storage/saved-game.ts';
import { heldHere, latestSitting, type Sitting, sittingHere } from '../../../storage/sitting.ts';
import type { Player, Visit } from '../../../storage/visits.ts';
import { useCell } from '../../../ui/use-cell.ts';

export function sitDown(visit: Visit, { seat, results }: Player): void {
  const id = newId();
  keepPlace('sitting', id);
  heldHere.value = id;
  latestSitting.keep({ id, round: visit.id, seat, from: results.length });
}

export function standUp(): void {
  if (sittingHere()) latestSitting.keep(undefined);
}

route.subscribe((address) => /^(c|review|settings)\b/.test(address) || standUp());
// Back from another site may bring the page as it was left.
addEventListener('pageshow', ({ persisted }) => persisted && standUp());

/** Opening the link makes a new entry in the browser's history, which knows of no sitting. */
const isAtHerPlace = (): boolean => placeOf('sitting') === latestSitting.value?.id;

function arrive(): void {
  if (!isAtHerPlace()) standUp();
}

/** Whoever had puzzles left to play when this page was reloaded. */
export const interrupted = ({ players, opened }: Visit): Player | undefined =>
  players.find(
    ({ seat, results }) =>
      isAtHerPlace() && seat === latestSitting.value?.seat && results.length < opened.entries.length,
  );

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
