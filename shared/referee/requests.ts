// What a player can ask of a referee, whether it is the worker or the device.
import * as v from 'valibot';
import { BOARD_COUNTS } from '../game/board-counts.ts';
import { LANGUAGE_CODES } from '../game/language.ts';
import { DIFFICULTIES, LEVELS, MAX_LIVES, MAX_TURNS, MODES, WORD_LENGTHS } from '../game/modes.ts';
import { DateSchema } from '../game/schemas.ts';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** What only the setter of a secret can switch on. Each becomes the rule of the same name. */
export const SWITCHES = {
  noHints: v.optional(v.boolean()),
  noGivingUp: v.optional(v.boolean()),
  smallLetters: v.optional(v.boolean()),
  /** Any letters pass for a word. Only Guess the Word is affected. */
  anyGuess: v.optional(v.boolean()),
};

export const DealSchema = v.object({
  mode: v.picklist(MODES),
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  date: v.optional(DateSchema),
  secret: v.optional(v.string()),
  boards: v.optional(v.picklist(BOARD_COUNTS)),
  /** One for each board. */
  secrets: v.optional(v.array(v.string())),
  length: v.optional(between(WORD_LENGTHS.min, WORD_LENGTHS.max)),
  category: v.optional(v.string()),
  lives: v.optional(between(1, MAX_LIVES)),
  turns: v.optional(between(1, MAX_TURNS)),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  level: v.optional(v.picklist(LEVELS)),
  evil: v.optional(v.boolean()),
  ...SWITCHES,
  /** A friend's link, and which of its entries to play, from 1. */
  link: v.optional(v.string()),
  entry: v.optional(v.number()),
});

export const MAX_AVOIDED = 200;

/** Hints, in the order that they are offered. */
export const HINTS = ['count', 'definition', 'letter'] as const;

/** A move as the player asks for it: not yet checked or answered. */
export const ActionSchema = v.union([
  v.object({ guess: v.string() }),
  /** `board` counts from 1. Without it, the hint is for the first that is unsolved. */
  v.object({ hint: v.picklist(HINTS), board: v.optional(between(1, Math.max(...BOARD_COUNTS))) }),
  v.object({ difficulty: v.picklist(DIFFICULTIES) }),
  v.object({ giveUp: v.literal(true) }),
]);

/** A request for a new game. */
export type Deal = v.InferOutput<typeof DealSchema>;
/** A deal, with the secrets that the player has had lately, the latest first. */
export type NewGame = Deal & { avoid?: string[] | undefined };
export type Switch = keyof typeof SWITCHES;
export type Action = v.InferOutput<typeof ActionSchema>;
export type HintKind = (typeof HINTS)[number];
