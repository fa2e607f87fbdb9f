// Entries are named by their places in the list. A list may be huge, so each search stops when it has enough.
import { type InLanguage, languageOf } from '../../../../shared/game/language.ts';
import { isRefusal } from '../../../../shared/game/refusal.ts';
import { checkSecret } from '../../../../shared/game/secret.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import type { ListEntry } from '../../../../shared/lists/entries.ts';
import { type Random, shuffled } from '../../../../shared/referee/random.ts';

type Entries = readonly ListEntry[];

export const suits = (rules: SetRules, { text }: ListEntry): boolean => !isRefusal(checkSecret(rules, text));

export const inOrder = (places: Iterable<number>): number[] => [...new Set(places)].sort((a, b) => a - b);

function first(count: number, places: Iterable<number>, test: (place: number) => boolean): number[] {
  const found: number[] = [];
  for (const place of places) if (test(place) && found.push(place) === count) break;
  return found;
}

export function drawn(entries: Entries, rules: SetRules, count: number, random: Random): number[] {
  const places = shuffled([...entries.keys()], random);
  return inOrder(first(count, places, (place) => suits(rules, entries[place] as ListEntry)));
}

export function matching(entries: Entries, rules: InLanguage, search: string, count: number): number[] {
  const { fold } = languageOf(rules);
  const sought = fold(search.trim());
  return first(count, entries.keys(), (place) => fold((entries[place] as ListEntry).text).includes(sought));
}
