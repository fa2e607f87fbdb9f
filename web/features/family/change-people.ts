// What the player can do about a person. Each of these rejects when storage is blocked or full.
import { findMe, withName } from '../../storage/me.ts';
import { choose, type Place, people, type Sender } from '../../storage/people.ts';
import { dropResultsOf } from '../../storage/results.ts';
import { type Circle, inPlace, ME, type Person } from './circle.ts';

const headOf = async ({ id, senders }: Person): Promise<Sender> =>
  id === ME ? findMe() : (senders.find((sender) => sender.id === id) as Sender);

export async function rename(person: Person, name: string): Promise<void> {
  await people.add([withName(await headOf(person), name)]);
}

export async function place(persons: readonly Person[], where: Place): Promise<void> {
  const senders = persons.flatMap((person) => person.senders);
  await people.add(senders.map((sender) => ({ ...sender, place: choose(where, sender.place) })));
  if (where === 'removed') await dropResultsOf(senders.map(({ id }) => id));
}

/** An old export brings back the results of people who have been removed since. */
export const sweep = (circle: Circle): Promise<void> =>
  dropResultsOf(inPlace(circle, 'removed').flatMap(({ senders }) => senders.map(({ id }) => id)));

export async function merge(person: Person, into: Person): Promise<void> {
  const [from, head] = await Promise.all([headOf(person), headOf(into)]);
  await people.add([head, { ...from, sameAs: choose(head.id, from.sameAs) }]);
}

/** The ids that were merged into this person. */
export const mergedIn = ({ id, senders }: Person): Sender[] =>
  senders.filter((sender) => sender.id !== id && !sender.mine);

export async function separate(sender: Sender): Promise<void> {
  await people.add([{ ...sender, sameAs: choose(null, sender.sameAs) }]);
}
