// Which of a list's words are still possible, worked out quickly enough to start afresh for each guess.
import { markCode } from '../game/marks.ts';
import { type LetterShares, WordTable } from '../solver/word-table.ts';

export class Family {
  private readonly table: WordTable;
  /** Each word's `letterBits`. */
  private readonly bits: Int32Array;
  /** The first `size` are the family, as places in the list and in its order. */
  private readonly members: Int32Array;
  private readonly codes: Int32Array;
  size = 0;

  /** The words are folded and of one length. */
  constructor(words: readonly string[]) {
    this.table = new WordTable(words);
    this.bits = new Int32Array(words.map(letterBits));
    this.members = new Int32Array(words.length);
    this.codes = new Int32Array(words.length);
  }

  /** Starts afresh with the words that mark each of these guesses as the secret does. */
  start(secret: string, guesses: readonly string[]): void {
    // One quick pass settles the letters that the secret lacks. Each other letter needs a pass of its own.
    const absent = guesses.reduce((all, guess) => all | letterBits(guess), 0) & ~letterBits(secret);
    this.size = keepWithout(this.members, this.bits, absent);
    for (const guess of guesses) {
      if (this.size === 1 && this.table.text(this.member(0)) === secret) return;
      for (const each of this.table.lettersOf(guess))
        if (!(letterBits(each.letter) & absent))
          this.size = keep(this.members, this.size, each, markCode(each.alone, secret));
    }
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

/** A bit for each letter from a to z that a word has. */
function letterBits(word: string): number {
  let bits = 0;
  for (let at = 0; at < word.length; at++)
    if (word.charCodeAt(at) < 128) bits |= 1 << (word.charCodeAt(at) - 97);
  return bits;
}

/** 1 for zero and 0 for a positive number. A comparison would be mispredicted half of the time. */
const ifZero = (number: number): number => (number - 1) >>> 31;

function keepWithout(members: Int32Array, bits: Int32Array, absent: number): number {
  let kept = 0;
  for (let word = 0; word < bits.length; word++) {
    members[kept] = word;
    kept += ifZero((bits[word] as number) & absent);
  }
  return kept;
}

function keep(members: Int32Array, size: number, { places, shares }: LetterShares, wanted: number): number {
  let kept = 0;
  for (let at = 0; at < size; at++) {
    const word = members[at] as number;
    members[kept] = word;
    kept += ifZero((shares[places[word] as number] as number) ^ wanted);
  }
  return kept;
}

function add(codes: Int32Array, members: Int32Array, { places, shares }: LetterShares): void {
  for (let at = 0; at < codes.length; at++)
    (codes[at] as number) += shares[places[members[at] as number] as number] as number;
}
