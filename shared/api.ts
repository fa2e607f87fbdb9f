// The bodies that pass between the app and the worker. A new game's body is in worker/contract.ts.
import * as v from 'valibot';
import { MODES } from './game/modes.ts';
import { BoardSchema, DateSchema } from './game/schemas.ts';
import { ActionSchema, DealSchema } from './referee/requests.ts';

export const GuessBodySchema = v.object({ token: v.string(), guess: v.string() });

export const MoveBodySchema = v.object({ token: v.string(), move: ActionSchema });

export const SealedGameSchema = v.object({ token: v.string(), game: BoardSchema });

export const StartedGameSchema = v.object({
  ...SealedGameSchema.entries,
  /** Of a day of an own daily, which then takes one request. */
  clue: v.optional(v.string()),
});

export const FailureSchema = v.object({
  error: v.object({
    code: v.string(),
    message: v.string(),
    parameters: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  }),
});

export const DailiesQuerySchema = v.object({
  from: DateSchema,
  language: DealSchema.entries.language,
  /** Asks for the daily of this many boards too. */
  boards: v.optional(v.picklist(['4'])),
});

export const DailiesSchema = v.object({
  dailies: v.array(
    v.object({
      date: DateSchema,
      mode: v.picklist(MODES),
      language: DealSchema.entries.language,
      boards: DealSchema.entries.boards,
      secret: v.string(),
      category: v.optional(v.string()),
    }),
  ),
});

export type SealedGame = v.InferOutput<typeof SealedGameSchema>;
export type StartedGame = v.InferOutput<typeof StartedGameSchema>;
export type Dailies = v.InferOutput<typeof DailiesSchema>;
