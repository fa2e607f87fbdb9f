// What a link is made from. A challenge is a round of one, and an own daily is a round with a `start`.
import * as v from 'valibot';
import { CHALLENGE_COUNTS } from '../game/board-counts.ts';
import { PICTURES } from '../game/pictures.ts';
import { DateSchema } from '../game/schemas.ts';
import { MAX_CLUE, MAX_TITLE } from '../lists/entries.ts';
import { DealSchema, SWITCHES } from '../referee/requests.ts';
import { MAX_DAYS, MAX_ENTRIES, MAX_NAME } from './limits.ts';

const text = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit));

export const RoundSchema = v.object({
  mode: DealSchema.entries.mode,
  language: DealSchema.entries.language,
  /** Each entry's `secret` is then this many words, with a space between. */
  boards: v.optional(v.picklist(CHALLENGE_COUNTS)),
  entries: v.pipe(
    v.array(v.object({ secret: v.string(), clue: v.optional(text(MAX_CLUE)) })),
    v.minLength(1),
    v.description(`At most ${MAX_ENTRIES}, or ${MAX_DAYS} with "start"`),
  ),
  /** The date on which the first entry opens. Each other opens a day after the one before. */
  start: v.optional(DateSchema),
  /** Who set it. */
  from: v.optional(text(MAX_NAME)),
  title: v.optional(text(MAX_TITLE)),
  picture: v.optional(v.picklist(PICTURES)),
  lives: DealSchema.entries.lives,
  difficulty: DealSchema.entries.difficulty,
  /** More turns for short words in Guess the Word. */
  relaxed: v.optional(v.boolean()),
  ...SWITCHES,
  /** Hands each secret to the player's device, for its voice to say. */
  sayAloud: v.optional(v.boolean()),
});

export type Round = v.InferOutput<typeof RoundSchema>;
