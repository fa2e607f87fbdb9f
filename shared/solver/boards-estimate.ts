// Each board needs its own winning guess, so a game's length is its boards plus the guesses that solve nothing.
// This estimates those wasted guesses from the words left on each board.
import type { WordIds, WordTable } from './word-table.ts';

/**
 * Any board may cause a delay of `turns`, the likelier the more bits it lacks; one delay serves all the boards.
 * Every other board's word will be a free clue, which leaves the share `help` of it.
 * Fitted by least squares to the solver's own games of 1 to 32 boards, at five letters.
 */
const DELAYS = [
  { turns: 1.164, help: 0.771, bits: 3.218, power: 0.972 },
  { turns: 6.045, help: 0.877, bits: 106.4, power: 0.824 },
  { turns: 2.491, help: 0.995, bits: 37.3, power: 2.419 },
];

/** Families of up to so many words are looked into, since some are much harder than their size tells. */
const EXAMINED = 20;
/** The share of a family that its best word usually fails to tell apart, for each bit after the first. */
const USUAL_BLUR = 0.11;
const BITS_PER_BLUR = 2.5;

/** One way in which a board may stand after a guess. */
export interface Outcome {
  chance: number;
  /** What it still lacks. Undefined once it is solved. */
  lack: number | undefined;
}

/** The bits that a family lacks: the log of its size, and more if its words are alike, as in LIGHT, MIGHT, NIGHT. */
export function lackOf(table: WordTable, family: WordIds): number {
  const bits = Math.log2(family.length);
  if (family.length < 3 || family.length > EXAMINED) return bits;
  let replies = 0;
  for (const guess of family) {
    replies = Math.max(replies, new Set(family.map((word) => table.reply(guess, word))).size);
    if (replies === family.length) break;
  }
  return bits + BITS_PER_BLUR * (1 - replies / family.length - USUAL_BLUR * (bits - 1));
}

export function outcomesOf(table: WordTable, guess: number, words: WordIds): Outcome[] {
  return [...table.split(guess, words)].map(([reply, family]) => ({
    chance: family.length / words.length,
    lack: reply === table.solved ? undefined : lackOf(table, family),
  }));
}

/** The mean waste that lies ahead. Boards fall independently, so the mean of a product is the product of means. */
export function wasteAfter(boards: readonly Outcome[][]): number {
  let waste = 0;
  for (const { turns, help, bits, power } of DELAYS) {
    let always = 1;
    let undelayed = 1;
    for (const outcomes of boards) {
      let helped = 0;
      let spared = 0;
      for (const { chance, lack } of outcomes) {
        const weight = lack === undefined ? chance : chance * help;
        helped += weight;
        spared += lack ? weight * Math.exp(-((lack / bits) ** power)) : weight;
      }
      always *= helped;
      undelayed *= spared;
    }
    waste += (turns / help) * (always - undelayed);
  }
  return waste;
}
