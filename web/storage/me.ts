// The player's own id and name, which travel in the export like everyone else's.
import { newSenderId } from '../../shared/results/ids.ts';
import { cleanName } from '../../shared/results/name.ts';
import { now } from '../lib/clock.ts';
import { choose, later, newSender, people, type Sender } from './people.ts';

export type Me = Sender & { mine: NonNullable<Sender['mine']> };

/** Each device made an id before their histories met. The oldest is used, since the others know it best. */
export function meAmong(senders: readonly Sender[]): Me | undefined {
  const mine = senders.filter((sender): sender is Me => sender.mine !== undefined);
  const [oldest] = mine.sort((a, b) => a.mine.since - b.mine.since || (a.id < b.id ? -1 : 1));
  if (!oldest) return undefined;
  const sends = mine.map((each) => each.mine.sends).reduce(later);
  return { ...oldest, name: mine.map(({ name }) => name).reduce(later), mine: { ...oldest.mine, sends } };
}

/** A new one is not kept until it is changed. */
export async function findMe(): Promise<Me> {
  const mine = { since: now().getTime(), sends: { value: true, at: 0 } };
  return meAmong(await people.all()) ?? { ...newSender(newSenderId(Math.random)), mine };
}

export const withName = <T extends Sender>(sender: T, name: string): T => ({
  ...sender,
  name: choose(cleanName(name), sender.name),
});

export const withSending = (me: Me, sends: boolean): Me => ({
  ...me,
  mine: { ...me.mine, sends: choose(sends, me.mine.sends) },
});
