import * as v from 'valibot';
import { Kept } from '../../storage/kept.ts';
import { useCell } from '../../ui/use-cell.ts';

export type Keep<T> = (change: (kept: T | undefined) => T | undefined) => void;

/** They outlive their screens, so that with storage blocked a round or a match survives a look at a review. */
const values = new Map<string, Kept<unknown>>();

export function useKept<T>(key: string, schema: v.GenericSchema<unknown, T>): [T | undefined, Keep<T>] {
  if (!values.has(key))
    values.set(key, new Kept<unknown>(key, (stored) => (v.is(schema, stored) ? stored : undefined)));
  const kept = values.get(key) as Kept<T | undefined>;
  return [useCell(kept), (change) => kept.keep(change(kept.value))];
}
