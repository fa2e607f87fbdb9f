// Which of a list's words are still possible, worked out quickly enough to start afresh for each guess.
import { markCode } from '../game/marks.ts';
import { type LetterShares, WordTable } from '../solver/word-table.ts';

export class Family {
  private readonly table: WordTable;
  private readonly all: Int32Array;
  /** The first `size` are the family, as places in the list and in its order. */
  private readonly members: Int32Array;
  private readonly codes: Int32Array;
  size = 0;

  /** The words are folded and of one length. */
  constructor(words: readonly string[]) {
    this.table = new WordTable(words);
    this.all = new Int32Array(words.length).map((_, at) => at);
    this.members = this.all.slice();
    this.codes = this.all.slice();
  }

  /** Takes every word back. */
  reset(): void {
    this.members.set(this.all);
    this.size = this.all.length;
  }

  /** Keeps those that mark a guess as this secret does. A letter at a time, since each leaves fewer to look at. */
  keepLike(secret: string, guess: string): void {
    if (this.size === 1 && this.table.text(this.member(0)) === secret) return;
    for (const letter of this.table.lettersOf(guess))
      this.size = keep(this.members, this.size, letter, markCode(letter.alone, secret));
  }

  drop(word: string): void {
    const at = this.members.subarray(0, this.size).indexOf(this.table.words.indexOf(word));
    if (at >= 0) this.members.copyWithin(at, at + 1, this.size--);
  }

  /** Each member's `markCode` for a guess. Good until the next call. */
  replies(guess: string): Int32Array {
    const codes = this.codes.subarray(0, this.size).fill(0);
    for (const letter of this.table.lettersOf(guess)) add(codes, this.members, letter);
    return codes;
  }

  /** A member's place in the list. */
  member(at: number): number {
    return at < this.size ? (this.members[at] ?? -1) : -1;
  }
}

function keep(members: Int32Array, size: number, { places, shares }: LetterShares, wanted: number): number {
  let kept = 0;
  for (let at = 0; at < size; at++) {
    const word = members[at] as number;
    members[kept] = word;
    // 1 if they are equal, else 0. A comparison would be mispredicted half of the time.
    kept += (((shares[places[word] as number] as number) ^ wanted) - 1) >>> 31;
  }
  return kept;
}

function add(codes: Int32Array, members: Int32Array, { places, shares }: LetterShares): void {
  for (let at = 0; at < codes.length; at++)
    (codes[at] as number) += shares[places[members[at] as number] as number] as number;
}
