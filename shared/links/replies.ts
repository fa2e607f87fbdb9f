import * as v from 'valibot';
import { PICTURES } from '../game/pictures.ts';
import { DateSchema } from '../game/schemas.ts';
import { DealSchema, SWITCHES } from '../referee/requests.ts';

export const MadeLinkSchema = v.object({
  link: v.string(),
  /** The entries, from 1, that are outside the dictionary of Guess the Word. */
  anyLetters: v.array(v.number()),
});

export const LinkBodySchema = v.object({ link: v.string() });

/** All that a link tells before play. */
export const OpenedLinkSchema = v.object({
  from: v.optional(v.string()),
  title: v.optional(v.string()),
  picture: v.optional(v.picklist(PICTURES)),
  ...SWITCHES,
  sayAloud: v.optional(v.boolean()),
  /** An own daily's first date, its number of entries, and what the deals of all of them share. */
  start: v.optional(DateSchema),
  days: v.optional(v.number()),
  deal: v.optional(DealSchema),
  /** Of an own daily, only those that are open. `say` is the secret, in a round with `sayAloud`. */
  entries: v.array(v.object({ deal: DealSchema, clue: v.optional(v.string()), say: v.optional(v.string()) })),
});

export type MadeLink = v.InferOutput<typeof MadeLinkSchema>;
export type OpenedLink = v.InferOutput<typeof OpenedLinkSchema>;
