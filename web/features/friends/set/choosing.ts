// Entries are named by their places in the list. A list may be huge, so each search stops when it has enough.
import { ENGLISH } from '../../../../shared/game/language.ts';
import type { Mode } from '../../../../shared/game/modes.ts';
import { isRefusal } from '../../../../shared/game/refusal.ts';
import { checkSecret } from '../../../../shared/game/secret.ts';
import type { ListEntry } from '../../../../shared/lists/entries.ts';
import { type Random, shuffled } from '../../../../shared/referee/random.ts';

type Entries = readonly ListEntry[];

export const suits = (mode: Mode, { text }: ListEntry): boolean => !isRefusal(checkSecret({ mode }, text));

export const inOrder = (places: Iterable<number>): number[] => [...new Set(places)].sort((a, b) => a - b);

function first(count: number, places: Iterable<number>, test: (place: number) => boolean): number[] {
  const found: number[] = [];
  for (const place of places) if (test(place) && found.push(place) === count) break;
  return found;
}

export function drawn(entries: Entries, mode: Mode, count: number, random: Random): number[] {
  const places = shuffled([...entries.keys()], random);
  return inOrder(first(count, places, (place) => suits(mode, entries[place] as ListEntry)));
}

export function matching(entries: Entries, search: string, count: number): number[] {
  const sought = ENGLISH.fold(search.trim());
  return first(count, entries.keys(), (place) =>
    ENGLISH.fold((entries[place] as ListEntry).text).includes(sought),
  );
}
