// Senders' ids, gathered into people.

import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { groupBy } from '../../../shared/solver/lists.ts';
import { isolated } from '../../lib/isolated.ts';
import { meAmong } from '../../storage/me.ts';
import { type Place, people, type Sender } from '../../storage/people.ts';

/** No sender has so short an id. */
export const ME = 'me';

export interface Person {
  /** `ME`, or the id of the sender whose name and place hold for them all. */
  id: string;
  /** As it was typed, which may be empty. */
  name: string;
  /** The name as it is shown: never empty, unlike any other, and safe within a sentence. */
  label: string;
  place: Place | typeof ME;
  senders: Sender[];
}

export interface Circle {
  /** The player first, and then the others by name. */
  all: Person[];
  me: Person;
  bySender: ReadonlyMap<string, Person>;
}

/** Two devices may have merged two people each into the other. Then the lowest id of the ring is the head. */
function headOf(sender: Sender, byId: ReadonlyMap<string, Sender>): string {
  const path = new Set<string>();
  for (let at = sender; ; ) {
    if (at.mine) return ME;
    if (path.has(at.id)) return [...path].slice([...path].indexOf(at.id)).sort()[0] as string;
    path.add(at.id);
    at = byId.get(at.sameAs.value ?? '') ?? at;
  }
}

export function circleOf(senders: readonly Sender[]): Circle {
  const byId = new Map(senders.map((sender) => [sender.id, sender]));
  const groups = groupBy(senders, (sender) => headOf(sender, byId));
  const name = meAmong(senders)?.name.value ?? '';
  const me: Person = { id: ME, name, label: TEXT.you, place: ME, senders: groups.get(ME) ?? [] };

  // Whoever was let in first keeps the plain name, so that a stranger cannot take it.
  const since = ({ place }: Sender): number => place.at || Number.MAX_SAFE_INTEGER;
  const heads = [...groups.keys()].flatMap((id) => byId.get(id) ?? []).sort((a, b) => since(a) - since(b));
  const counts = new Map([TEXT.you, name].map((taken) => [taken, 1]));
  const others = heads.map(({ id, name: { value: name }, place: { value: place } }): Person => {
    const plain = isolated(name || TEXT.nameless);
    const count = place === 'removed' ? 1 : (counts.get(plain) ?? 0) + 1;
    if (place !== 'removed') counts.set(plain, count);
    return {
      id,
      name,
      label: count > 1 ? `${plain} (${count})` : plain,
      place,
      senders: groups.get(id) ?? [],
    };
  });

  const all = [me, ...others.sort((a, b) => a.name.localeCompare(b.name))];
  const bySender = new Map(all.flatMap((person) => person.senders.map(({ id }) => [id, person] as const)));
  return { all, me, bySender };
}

export const readCircle = async (): Promise<Circle> => circleOf(await people.all());

export const inPlace = ({ all }: Circle, ...places: Person['place'][]): Person[] =>
  all.filter(({ place }) => places.includes(place));

export const topicsOf = (persons: readonly Person[]): string[] => [
  ...new Set(persons.flatMap(({ senders }) => senders.flatMap(({ topics }) => topics))),
];

/** Whether their results stand beside the player's own. A guest's do, though they are not in the table. */
export const isShown = ({ place }: Person): boolean => place === 'member' || place === 'guest';
