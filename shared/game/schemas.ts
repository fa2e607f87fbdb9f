// The shapes of a game and its board. They are apart from the rules so that the first download can do without them.
import * as v from 'valibot';
import { isDate } from '../calendar.ts';
import { BOARD_COUNTS } from './board-counts.ts';
import { LANGUAGE_CODES } from './language.ts';
import { MARKS } from './marks.ts';
import { DIFFICULTIES, HANGMAN_MODES, LEVELS, MODES, WORD_MODES } from './modes.ts';

export const DateSchema = v.pipe(v.string(), v.check(isDate, 'Expected a real date as YYYY-MM-DD'));

/** All that the player may know about a puzzle. */
export const RulesSchema = v.object({
  mode: v.picklist(MODES),
  /** English when absent. */
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  /** Where the secret came from. */
  source: v.picklist(['daily', 'random', 'chosen', 'list']),
  /** How many words are sought at once. One when absent. */
  boards: v.optional(v.picklist(BOARD_COUNTS)),
  /** Turns or lives. */
  budget: v.number(),
  /** As the game began; a move may lower it. Normal when absent. */
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  /** A built-in daily's if `source` is `daily`, and an own daily's if it is `chosen`. */
  date: v.optional(DateSchema),
  category: v.optional(v.string()),
  /** The id of the player's list that the secret was drawn from. */
  list: v.optional(v.string()),
  level: v.optional(v.picklist(LEVELS)),
  evil: v.optional(v.literal(true)),
  /** The secret is not in the word list, so guesses need not be either. */
  anyLetters: v.optional(v.literal(true)),
  /** Its setter accepts any letters as a guess, whatever the secret is. */
  anyGuess: v.optional(v.boolean()),
  noHints: v.optional(v.boolean()),
  noGivingUp: v.optional(v.boolean()),
  /** Letters are to be shown in lower case. */
  smallLetters: v.optional(v.boolean()),
});

/** Which of several boards a hint is for, from 1. */
const board = v.optional(v.number());

/** A hint carries what it revealed, so that it reads the same after the word lists change. */
export const MoveSchema = v.union([
  v.object({ guess: v.string() }),
  v.object({ hint: v.literal('count'), count: v.number(), board }),
  v.object({ hint: v.literal('definition'), text: v.string(), board }),
  v.object({ hint: v.literal('letter'), letter: v.string(), position: v.number(), board }),
  v.object({ difficulty: v.picklist(DIFFICULTIES) }),
  v.object({ giveUp: v.literal(true) }),
]);

export const GameSchema = v.object({
  rules: RulesSchema,
  /** Against the evil opponent: any one word of the family that it has kept. Several boards: their words, with a space between. */
  secret: v.string(),
  moves: v.array(MoveSchema),
});

const common = {
  status: v.picklist(['playing', 'won', 'lost']),
  remaining: v.number(),
  rules: RulesSchema,
  moves: v.array(MoveSchema),
  answer: v.optional(v.string()),
  score: v.optional(v.number()),
  definition: v.optional(v.string()),
};

const markedGuesses = v.array(v.object({ text: v.string(), marks: v.array(v.picklist(MARKS)) }));

/** What the player sees. It names the answer only once the game is over. */
export const BoardSchema = v.union([
  v.object({
    mode: v.picklist(WORD_MODES),
    length: v.number(),
    guesses: v.array(v.object({ text: v.string() })),
    /** In the order of the secrets. Each one's guesses end with the one that solved it. */
    boards: v.array(
      v.object({
        solved: v.boolean(),
        guesses: markedGuesses,
        answer: common.answer,
        definition: common.definition,
      }),
    ),
    ...common,
  }),
  v.object({ mode: v.picklist(WORD_MODES), length: v.number(), guesses: markedGuesses, ...common }),
  v.object({
    mode: v.picklist(HANGMAN_MODES),
    mask: v.string(),
    guesses: v.array(v.object({ text: v.string(), positions: v.array(v.number()) })),
    ...common,
  }),
]);
