// The few guesses worth weighing on several boards, found with the ranker.
import type { Ranker } from './ranker.ts';
import type { WordIds } from './word-table.ts';

/** How many guesses are kept for what they tell, and how many more because they might solve a board. */
const TELLING = 10;
const HOPEFUL = 14;
/** And how many for what they tell of the largest board, since the others may be settled by its word. */
const POINTED = 3;
/** A sure hit is worth about so many bits, among the words that might solve a board. */
const HIT_BITS = 5;
/** Large families come up again, on other boards and in other games. So many take 16 MB at 13,000 guesses. */
const KEPT_FROM = 12;
const MAX_KEPT = 300;

/** For each word that might solve a board, the chance that it does. Secrets differ, so the chances add up. */
export function hitChances(boards: readonly WordIds[]): Map<number, number> {
  const chances = new Map<number, number>();
  for (const words of boards)
    for (const word of words) chances.set(word, Math.min(1, (chances.get(word) ?? 0) + 1 / words.length));
  return chances;
}

export class BoardsShortlist {
  private readonly ranker: Ranker;
  private readonly guesses: WordIds;
  private readonly kept = new Map<string, Float32Array>();

  constructor(ranker: Ranker, guesses: WordIds) {
    this.ranker = ranker;
    this.guesses = guesses;
  }

  of(boards: readonly WordIds[]): number[] {
    const { guesses } = this;
    const bits = new Float32Array(guesses.length);
    const [largest = [], ...others] = boards
      .filter(({ length }) => length > 1)
      .sort((a, b) => b.length - a.length);
    const pointed = new Top(POINTED);
    if (largest.length > 0) addTo(bits, this.bitsOn(largest));
    if (others.length > 0)
      for (let at = 0; at < guesses.length; at++) pointed.offer(guesses[at] ?? 0, bits[at] ?? 0);
    for (const words of others) addTo(bits, this.bitsOn(words));
    const chances = hitChances(boards);
    const telling = new Top(TELLING);
    const hopeful = new Top(HOPEFUL);
    for (let at = 0; at < guesses.length; at++) {
      const guess = guesses[at] ?? 0;
      const chance = chances.get(guess);
      if (chance) hopeful.offer(guess, (bits[at] ?? 0) + HIT_BITS * chance);
      else telling.offer(guess, bits[at] ?? 0);
    }
    return [...new Set([...hopeful.guesses, ...telling.guesses, ...pointed.guesses])];
  }

  /** The guess that gets the most distinct replies from these words. Of equals, the one with the fewest clashes. */
  mostReplies(words: WordIds): number {
    const { families, clashes } = this.ranker.rank(this.guesses, words);
    const top = new Top(1);
    for (const [at, guess] of this.guesses.entries())
      top.offer(guess, (families[at] ?? 0) - (clashes[at] ?? 0) / words.length ** 2);
    return top.guesses[0] ?? 0;
  }

  /** What each guess tells about one board. */
  private bitsOn(words: WordIds): Float32Array {
    const key = words.length < KEPT_FROM ? '' : words.join();
    const known = this.kept.get(key);
    if (known) return known;
    const { families, clashes } = this.ranker.rank(this.guesses, words);
    const bits = new Float32Array(this.guesses.length);
    const count = words.length;
    // Entropy lies between the log of the number of replies and the log of the odds against a clash.
    for (let at = 0; at < bits.length; at++)
      bits[at] = Math.log2(((families[at] ?? 1) * count * count) / (2 * (clashes[at] ?? 0) + count)) / 2;
    if (this.kept.size >= MAX_KEPT) this.kept.clear();
    if (key) this.kept.set(key, bits);
    return bits;
  }
}

function addTo(total: Float32Array, more: Float32Array): void {
  for (let at = 0; at < total.length; at++) (total[at] as number) += more[at] ?? 0;
}

/** The best few of the guesses offered, best first. */
class Top {
  readonly guesses: number[] = [];
  private readonly merits: number[] = [];
  private readonly width: number;
  private bar = -Infinity;

  constructor(width: number) {
    this.width = width;
  }

  offer(guess: number, merit: number): void {
    if (merit <= this.bar) return;
    const at = this.merits.findLastIndex((other) => other >= merit) + 1;
    this.guesses.splice(at, 0, guess);
    this.merits.splice(at, 0, merit);
    this.guesses.splice(this.width);
    this.merits.splice(this.width);
    this.bar = this.merits[this.width - 1] ?? this.bar;
  }
}
