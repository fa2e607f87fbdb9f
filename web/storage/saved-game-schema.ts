import * as v from 'valibot';
import { SealedGameSchema } from '../../shared/api.ts';
import { PICTURES } from '../../shared/game/pictures.ts';
import { DateSchema, GameSchema } from '../../shared/game/schemas.ts';
import { MAX_DAYS, STARTS } from '../../shared/links/limits.ts';
import { ActionSchema, DealSchema } from '../../shared/referee/requests.ts';
import { SAVED_GAME_VERSION } from './saved-game.ts';

const MomentSchema = v.object({ at: v.number(), on: DateSchema });
const ScoreSchema = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100)));

/** The first date of an own daily, and how many puzzles it has. */
export const RunSchema = v.object({
  start: v.pipe(DateSchema, v.minValue<string, string>(STARTS.min), v.maxValue<string, string>(STARTS.max)),
  days: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DAYS)),
});

/** The shape of one record of the log. `readGame` in read-game.ts is the whole check. */
export const SavedGameSchema = v.object({
  version: v.literal(SAVED_GAME_VERSION),
  id: v.string(),
  /** What it belongs to: see slot.ts. */
  slot: v.optional(v.string()),
  /** When its puzzle was dealt or, until then, asked for; and the date on the player's calendar then. */
  startedAt: v.number(),
  startedOn: DateSchema,
  /** When its last move was made. A finished game is always held on the device, as a puzzle and its moves. */
  finished: v.optional(MomentSchema),
  /** What was asked for. Dropped when the game ends. */
  deal: v.optional(DealSchema),
  /** Held by the device or sealed by the worker. Absent until dealt. */
  state: v.optional(v.union([GameSchema, SealedGameSchema])),
  /** Actions that no referee has answered yet, oldest first, each with when it was made. */
  pending: v.array(v.intersect([ActionSchema, v.object({ made: MomentSchema })])),
  /** The coach's, once it has seen the finished game. Either is absent where there was nothing to judge. */
  scores: v.optional(v.object({ skill: ScoreSchema, luck: ScoreSchema })),
  /** What the person who set the puzzle added to it. */
  note: v.optional(
    v.object({
      from: v.optional(v.string()),
      title: v.optional(v.string()),
      clue: v.optional(v.string()),
      picture: v.optional(v.picklist(PICTURES)),
      run: v.optional(RunSchema),
    }),
  ),
});
