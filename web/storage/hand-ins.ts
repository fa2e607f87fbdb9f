// What pupils have handed in for the rounds that were made on this device: one record for each pupil and round.
import * as v from 'valibot';
import { MAX_ENTRIES } from '../../shared/links/limits.ts';
import { OUTCOMES, SenderIdSchema } from '../../shared/results/result.ts';
import { byText, Shelf } from './shelf.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A result, less what its round and its pupil already say. */
const AttemptSchema = v.object({
  entry: v.pipe(count, v.minValue(1), v.maxValue(MAX_ENTRIES)),
  outcome: v.picklist(OUTCOMES),
  budget: count,
  /** Turns or lives. */
  spent: count,
  hints: count,
  /** The moves, which the round's answer opens. Absent if the link had no room for them. */
  sealed: v.optional(v.string()),
  receivedAt: v.number(),
});

const Schema = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.string(),
    /** The short id of the round's link. */
    round: v.string(),
    sender: SenderIdSchema,
    /** May be empty. */
    name: v.string(),
    /** When the teacher chose the name; 0 while it is the pupil's own. */
    renamedAt: v.number(),
    receivedAt: v.number(),
    /** In order of entry. */
    attempts: v.array(AttemptSchema),
  }),
  v.check(({ id, round, sender }) => id === pupilId(round, sender)),
);

export type Attempt = v.InferOutput<typeof AttemptSchema>;
export type Pupil = v.InferOutput<typeof Schema>;

export const pupilId = (round: string, sender: string): string => `${round}/${sender}`;

/** What was handed in first stands, so playing a word again changes nothing. Only missing moves are filled in. */
function firstOf(a: Attempt, b: Attempt): Attempt {
  const [first, later] = (a.receivedAt - b.receivedAt || byText(a, b)) < 0 ? [a, b] : [b, a];
  const isSameGame = (['outcome', 'spent', 'hints'] as const).every((field) => first[field] === later[field]);
  return !first.sealed && later.sealed && isSameGame ? { ...first, sealed: later.sealed } : first;
}

export function mergePupils(a: Pupil, b: Pupil): Pupil {
  const attempts = new Map<number, Attempt>();
  for (const attempt of [...a.attempts, ...b.attempts]) {
    const other = attempts.get(attempt.entry);
    attempts.set(attempt.entry, other ? firstOf(other, attempt) : attempt);
  }
  const order = a.renamedAt - b.renamedAt || a.name.length - b.name.length || byText(a.name, b.name);
  return {
    ...(order > 0 ? a : b),
    receivedAt: Math.min(a.receivedAt, b.receivedAt),
    attempts: [...attempts.values()].sort((one, other) => one.entry - other.entry),
  };
}

export const handIns = new Shelf<Pupil>('handIns', 1, Schema, mergePupils);

export const handInsOf = (round: string): Promise<Pupil[]> => handIns.all(pupilId(round, ''));

export async function removeHandInsOf(round: string): Promise<void> {
  await handIns.remove((await handInsOf(round)).map(({ id }) => id));
}
