// The links that were made on this device, with their answers, which the link itself gives to nobody.
import * as v from 'valibot';
import { MAX_LINK } from '../../shared/links/limits.ts';
import { RoundSchema } from '../../shared/links/round.ts';
import { shortIdOf } from '../../shared/results/ids.ts';
import { BackedShelf } from './backed-shelf.ts';

const Schema = v.pipe(
  v.object({
    version: v.literal(1),
    /** The link's short id, by which results name it. */
    id: v.string(),
    link: v.pipe(v.string(), v.maxLength(MAX_LINK), v.regex(/^[\w-]+$/)),
    round: RoundSchema,
    /** The entries, from 1, that are outside the dictionary of Guess the Word. */
    anyLetters: v.array(v.number()),
    /** The list that its entries were chosen from. */
    list: v.optional(v.string()),
    madeAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0))),
  }),
  v.check(({ id, link }) => id === shortIdOf(link)),
);

export type Made = v.InferOutput<typeof Schema>;

/** A link is made once, so two copies are the same. */
export const madeLinks = new BackedShelf<Made>('madeLinks', 1, Schema, (here) => here);

/** The latest first. Never rejects. */
export const allMade = async (): Promise<Made[]> =>
  (await madeLinks.findAll()).sort((a, b) => b.madeAt - a.madeAt);
