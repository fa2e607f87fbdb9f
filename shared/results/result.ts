// One finished puzzle as its player's device tells it: plain JSON, which can be kept alone and opened later.
import * as v from 'valibot';
import { BOARD_COUNTS } from '../game/board-counts.ts';
import { LANGUAGE_CODES, languageCodeOf } from '../game/language.ts';
import { MARKS, type Mark } from '../game/marks.ts';
import { kindNameOf, MODE_RULES, MODES, WORD_LENGTHS } from '../game/modes.ts';
import { DateSchema } from '../game/schemas.ts';
import { MAX_ENTRIES } from '../links/limits.ts';
import { seriesWithId } from '../series.ts';
import { OWN_SERIES, SENDER_ID, SHORT_ID } from './ids.ts';

export const OUTCOMES = ['won', 'lost', 'gave-up'] as const;
/** Each is well past what any game allows. */
export const MAX_BUDGET = 63;
export const MAX_MOVES = 255;
/** Characters after `#/r/`. With the site's address in front, this still fits the largest QR code. */
export const MAX_MESSAGE = 2800;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const base64 = (length: number | string, prefix = ''): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^${prefix}[\\w-]{${length}}$`)));

export const SenderIdSchema = base64(SENDER_ID);

export const AboutSchema = v.variant('kind', [
  /** The id is that of a series. */
  v.object({
    kind: v.literal('daily'),
    id: v.union([
      v.custom<string>((id) => seriesWithId(id as string) !== undefined),
      base64(SHORT_ID, OWN_SERIES),
    ]),
  }),
  /** The id is the link's short one. */
  v.object({ kind: v.picklist(['challenge', 'round']), id: base64(SHORT_ID) }),
]);

const MarksSchema = v.union([
  /** For each board, its rows up to the one that solved it. A game of one word has one board. */
  v.object({ boards: v.array(v.array(v.array(v.picklist(MARKS)))) }),
  /** Hangman's, without positions. `whole` is a try at the whole answer. */
  v.object({
    guesses: v.pipe(v.array(v.object({ hit: v.boolean(), whole: v.boolean() })), v.maxLength(MAX_MOVES)),
  }),
]);

const FieldsSchema = v.object({
  version: v.literal(1),
  sender: SenderIdSchema,
  about: AboutSchema,
  /** A daily's. */
  date: v.optional(DateSchema),
  /** A link's, from 1. */
  entry: v.optional(whole(1, MAX_ENTRIES)),
  mode: v.picklist(MODES),
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  boards: v.optional(v.picklist(BOARD_COUNTS)),
  budget: whole(1, MAX_BUDGET),
  outcome: v.picklist(OUTCOMES),
  /** Turns or lives. */
  spent: whole(0, MAX_BUDGET),
  /** How many of several boards. */
  solved: v.optional(whole(0, Math.max(...BOARD_COUNTS))),
  hints: whole(0, MAX_MOVES),
  /** A daily that was finished too long after its day to count for a streak. */
  late: v.optional(v.literal(true)),
  /** Absent in a round, and for all but a message's latest day. */
  marks: v.optional(MarksSchema),
  /** The moves: see seal.ts. Absent if the message had no room for them. */
  sealed: v.optional(base64(`3,${MAX_MESSAGE}`)),
});

export type About = v.InferOutput<typeof AboutSchema>;
export type Marks = v.InferOutput<typeof MarksSchema>;
export type Result = v.InferOutput<typeof FieldsSchema>;

export const isSolving = (row: readonly Mark[] | undefined): boolean =>
  row?.every((mark) => mark === 'correct') ?? false;

function fitsPuzzle(result: Result): boolean {
  const { about, date, entry, late, mode, boards } = result;
  if (boards && kindNameOf(result) !== 'word') return false;
  if (about.kind !== 'daily') return !date && !late && (about.kind === 'round' ? !!entry : entry === 1);
  if (!date || entry) return false;
  const series = seriesWithId(about.id);
  if (!series) return true;
  const { rules, start } = series;
  const isSameLanguage = languageCodeOf(rules) === languageCodeOf(result);
  return date >= start && rules.mode === mode && rules.boards === boards && isSameLanguage;
}

function fitsOutcome({ mode, boards, budget, outcome, spent, solved }: Result): boolean {
  if (!boards !== (solved === undefined)) return false;
  if (boards && solved !== undefined) {
    if (solved > Math.min(boards, spent) || (solved === boards) !== (outcome === 'won')) return false;
  }
  if (outcome === 'lost') return spent === budget;
  return outcome === 'won' && MODE_RULES[mode].hitsCost ? spent > 0 && spent <= budget : spent < budget;
}

function fitsMarks(result: Result): boolean {
  const { marks, mode, boards = 1, outcome, spent, solved = Number(outcome === 'won') } = result;
  if (!marks) return true;
  if (kindNameOf(result) !== ('guesses' in marks ? 'hangman' : 'word')) return false;
  if ('guesses' in marks) {
    const paid = marks.guesses.filter(({ hit }) => MODE_RULES[mode].hitsCost || !hit).length;
    // A wrong try may cost all that is left.
    return paid === spent || (paid < spent && outcome === 'lost' && !!marks.guesses.at(-1)?.whole);
  }
  const length = marks.boards[0]?.[0]?.length ?? WORD_LENGTHS.min;
  const isBoard = (rows: Mark[][]): boolean =>
    rows.length === (rows.findIndex(isSolving) + 1 || spent) && rows.every((row) => row.length === length);
  return (
    length >= WORD_LENGTHS.min &&
    length <= WORD_LENGTHS.max &&
    marks.boards.length === boards &&
    marks.boards.every(isBoard) &&
    Math.max(...marks.boards.map((rows) => rows.length)) === spent &&
    marks.boards.filter((rows) => isSolving(rows.at(-1))).length === solved
  );
}

/** Anybody can write a valid checksum, so the fields must also agree with each other. */
export const ResultSchema = v.config(
  v.pipe(
    FieldsSchema,
    v.check((result) => fitsPuzzle(result) && fitsOutcome(result) && fitsMarks(result)),
  ),
  { abortPipeEarly: true },
);
