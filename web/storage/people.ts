// Everyone whose result has come here, and the player too: one record for each sender's id.
import * as v from 'valibot';
import { cleanName } from '../../shared/results/name.ts';
import { SenderIdSchema } from '../../shared/results/result.ts';
import { now } from '../lib/clock.ts';
import { Shelf } from './shelf.ts';

/** A value and when it was chosen. What nobody chose has an `at` before any real time, so any choice beats it. */
interface Chosen<T> {
  value: T;
  at: number;
}

const Time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const chosen = <T>(value: v.GenericSchema<T>): v.GenericSchema<Chosen<T>> => v.object({ value, at: Time });

const Schema = v.object({
  version: v.literal(1),
  id: SenderIdSchema,
  /** The name in their latest link, until the player gives them another. */
  name: chosen(
    v.pipe(
      v.string(),
      v.check((name) => name === cleanName(name)),
    ),
  ),
  /** A guest waits for the player's say. One who is removed is remembered, or an old chat would bring them back. */
  place: chosen(v.picklist(['guest', 'member', 'hidden', 'removed'])),
  /** Another id of the same person, whose name and place hold for both. */
  sameAs: chosen(v.nullable(SenderIdSchema)),
  /** The dailies and challenges that they have sent results of: see `topicOf`. */
  topics: v.array(v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/))),
  /** For an id under which the player sends: since when, and whether results go into shared links. */
  mine: v.optional(v.object({ since: Time, sends: chosen(v.boolean()) })),
});

export type Sender = v.InferOutput<typeof Schema>;
export type Place = Sender['place']['value'];

/** The values settle a tie, so that every device agrees. */
export const later = <T>(a: Chosen<T>, b: Chosen<T>): Chosen<T> =>
  a.at > b.at || (a.at === b.at && String(a.value) >= String(b.value)) ? a : b;

/** A new choice, which beats the last even if the clock has gone back. */
export const choose = <T>(value: T, last: Chosen<T>): Chosen<T> => ({
  value,
  at: Math.max(now().getTime(), last.at + 1),
});

/** Field by field, so that renaming on one device and hiding on another both hold. */
export function mergeSenders(a: Sender, b: Sender): Sender {
  const mine =
    a.mine && b.mine
      ? { since: Math.min(a.mine.since, b.mine.since), sends: later(a.mine.sends, b.mine.sends) }
      : (a.mine ?? b.mine);
  return {
    version: 1,
    id: a.id,
    name: later(a.name, b.name),
    place: later(a.place, b.place),
    sameAs: later(a.sameAs, b.sameAs),
    topics: [...new Set([...a.topics, ...b.topics])].sort(),
    ...(mine && { mine }),
  };
}

export const newSender = (id: string): Sender => ({
  version: 1,
  id,
  name: { value: '', at: 0 },
  place: { value: 'guest', at: 0 },
  sameAs: { value: null, at: 0 },
  topics: [],
});

export const people = new Shelf<Sender>('people', 1, Schema, mergeSenders);
