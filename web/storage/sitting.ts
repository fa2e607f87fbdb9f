// Who has the device for a round: from when she says who she is until she leaves, or somebody else says so.
import * as v from 'valibot';
import { Cell } from '../lib/cell.ts';
import { Kept } from './kept.ts';

const SittingSchema = v.object({
  id: v.string(),
  /** A visit's id, and a player's seat in it. */
  round: v.string(),
  seat: v.string(),
  /** How many entries she had finished before it. */
  from: v.number(),
});

export type Sitting = v.InferOutput<typeof SittingSchema>;

/** A device has one, so a player who begins in one tab ends the sitting in any other. */
export const latestSitting = new Kept('last-word.sitting.1', (stored) =>
  v.is(SittingSchema, stored) ? stored : undefined,
);

/** The id of the one that this page holds. A reload forgets it, since anybody may have pressed the key. */
export const heldHere = new Cell<string | undefined>(undefined);

export const sittingHere = (): Sitting | undefined =>
  latestSitting.value?.id === heldHere.value ? latestSitting.value : undefined;
