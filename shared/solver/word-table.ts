// Marking, made fast. The marks that one letter of a guess gets depend only on where that letter stands
// in the guess and in the answer. So a reply, read as a number in base 3, is a sum with one share for each
// distinct letter, and the few shares that exist can be asked of the engine once and remembered.
import { MARKS, markCode } from '../game/marks.ts';
import { alphabetOf, groupBy, upTo } from './lists.ts';
import type { Packed } from './tally.ts';

/** Words, as their indices in a `WordTable`. */
export type WordIds = readonly number[];

/** One letter of a guess. Its share in a word's reply is `shares[places[word]]`. */
export interface LetterShares {
  letter: string;
  /** The guess with a filler for every other letter. */
  alone: string;
  places: Uint16Array;
  shares: Int32Array;
}

/** About 300 kB for each table, and more than most dictionaries' guesses need. */
const MAX_LEARNT = 1500;

/** Each length's shares, by places in the guess, then by places in the answer; -1 until first needed. */
const SHARES: (Int32Array | undefined)[][] = [];

/** Folded words of one length, each taken apart into its letters and their places. */
export class WordTable {
  readonly words: readonly string[];
  readonly length: number;
  /** How many distinct letters the words have. */
  readonly letterCount: number;
  /** The reply to a right guess, which is also the highest reply. */
  readonly solved: number;
  /**
   * `length` parts for each word: one for each distinct letter, then zeros. A part is the letter's number,
   * shifted left of a bit for each of its places. Part 0 has no places, and so no share in any reply.
   */
  readonly parts: Int32Array;
  /** For each letter of the alphabet and each word, a bit for each place where it stands. */
  private readonly places: Uint16Array;
  /** The letters that the words use, in the order of their numbers. */
  private readonly letters: string;
  private readonly shares: (Int32Array | undefined)[];
  private readonly learnt = new Map<number, LetterShares>();
  private readonly probes = new Map<number, string>();

  constructor(words: readonly string[]) {
    this.words = words;
    this.length = words[0]?.length ?? 0;
    this.solved = MARKS.length ** this.length - 1;
    this.parts = new Int32Array(words.length * this.length);
    const { letters, numbers } = alphabetOf(words);
    this.letters = letters;
    this.letterCount = letters.length;
    this.places = new Uint16Array(letters.length * words.length);
    this.shares = SHARES[this.length] ??= Array.from({ length: 1 << this.length });
    for (let word = 0; word < words.length; word++) this.takeApart(word, numbers);
  }

  text(word: number): string {
    return this.words[word] ?? '';
  }

  /** The same number as the engine's `markCode`. */
  reply(guess: number, answer: number): number {
    let reply = 0;
    for (let at = guess * this.length; at < (guess + 1) * this.length; at++) {
      const part = this.parts[at] ?? 0;
      const inGuess = this.placesIn(part);
      const inAnswer = this.placesOf(part >> this.length, answer);
      const shares = this.sharesOf(inGuess);
      const known = shares[inAnswer] ?? -1;
      reply += known < 0 ? this.learnShare(shares, inGuess, inAnswer) : known;
    }
    return reply;
  }

  /** Each distinct letter of a guess of this length, which need not be among the words. */
  lettersOf(guess: string): LetterShares[] {
    const found: LetterShares[] = [];
    for (let at = 0; at < guess.length; at++) {
      const letter = guess.charAt(at);
      if (guess.indexOf(letter) < at) continue;
      let inGuess = 0;
      for (let place = at; place >= 0; place = guess.indexOf(letter, place + 1)) inGuess |= 1 << place;
      const key = (letter.charCodeAt(0) << this.length) | inGuess;
      found.push(this.learnt.get(key) ?? this.learnLetter(key, letter, inGuess));
    }
    return found;
  }

  /** The answers, in families by their reply to a guess. */
  split(guess: number, answers: WordIds): Map<number, number[]> {
    return groupBy(answers, (answer) => this.reply(guess, answer));
  }

  /** Writes one part's share in the reply from each answer. */
  writeShares(part: number, answers: WordIds, row: Packed['replies'], start: number): void {
    const column = (part >> this.length) * this.words.length;
    const inGuess = this.placesIn(part);
    const shares = this.sharesOf(inGuess);
    for (let at = 0; ; ) {
      at = copyKnown(shares, this.places, column, answers, at, row, start);
      if (at === answers.length) return;
      this.learnShare(shares, inGuess, this.placesOf(part >> this.length, answers[at] ?? 0));
    }
  }

  /** The guesses that hard mode still allows once this guess has been marked against this answer. */
  keepingClues(guesses: WordIds, guess: number, answer: number): WordIds {
    let kept = guesses;
    for (const part of this.parts.subarray(guess * this.length, (guess + 1) * this.length)) {
      const letter = part >> this.length;
      const inAnswer = this.placesOf(letter, answer);
      const correct = this.placesIn(part) & inAnswer;
      const marked = Math.min(countBits(this.placesIn(part)), countBits(inAnswer));
      if (marked === 0) continue;
      kept = kept.filter((word) => {
        const places = this.placesOf(letter, word);
        return (places & correct) === correct && countBits(places) >= marked;
      });
    }
    return kept;
  }

  private learnLetter(key: number, letter: string, inGuess: number): LetterShares {
    const { length } = this.words;
    const start = this.letters.indexOf(letter) * length;
    const places = start < 0 ? new Uint16Array(length) : this.places.subarray(start, start + length);
    const shares = this.sharesOf(inGuess);
    for (const inAnswer of places) if (shares[inAnswer] === -1) this.learnShare(shares, inGuess, inAnswer);
    const learnt = { letter, alone: this.probe(inGuess, '.').replaceAll('x', letter), places, shares };
    if (this.learnt.size >= MAX_LEARNT) this.learnt.clear();
    this.learnt.set(key, learnt);
    return learnt;
  }

  private placesOf(letter: number, word: number): number {
    return this.places[letter * this.words.length + word] ?? 0;
  }

  private placesIn(part: number): number {
    return part & ((1 << this.length) - 1);
  }

  private takeApart(word: number, numbers: Uint8Array): void {
    const { length, places, parts, words } = this;
    const text = this.text(word);
    for (let at = 0; at < length; at++) {
      (places[(numbers[text.charCodeAt(at)] ?? 0) * words.length + word] as number) |= 1 << at;
    }
    for (let at = 0, next = word * length; at < length; at++) {
      const letter = numbers[text.charCodeAt(at)] ?? 0;
      const all = this.placesOf(letter, word);
      if (all >> at === 1) parts[next++] = (letter << length) | all;
    }
  }

  private sharesOf(inGuess: number): Int32Array {
    this.shares[inGuess] ??= new Int32Array(1 << this.length).fill(-1);
    return this.shares[inGuess];
  }

  private learnShare(shares: Int32Array, inGuess: number, inAnswer: number): number {
    shares[inAnswer] = markCode(this.probe(inGuess, '.'), this.probe(inAnswer, '-'));
    return shares[inAnswer];
  }

  /** A made-up word with one letter at the given places, and a filler that matches nothing elsewhere. */
  private probe(places: number, filler: '.' | '-'): string {
    const key = filler === '.' ? places : ~places;
    let word = this.probes.get(key);
    if (word === undefined) {
      word = upTo(this.length)
        .map((at) => ((places >> at) & 1 ? 'x' : filler))
        .join('');
      this.probes.set(key, word);
    }
    return word;
  }
}

/** Stops at the first share that is not yet known. Kept apart from the learning so that it compiles at once. */
function copyKnown(
  shares: Int32Array,
  places: Uint16Array,
  column: number,
  answers: WordIds,
  from: number,
  row: Packed['replies'],
  start: number,
): number {
  let at = from;
  for (; at < answers.length; at++) {
    const share = shares[places[column + (answers[at] ?? 0)] ?? 0] ?? -1;
    if (share < 0) break;
    row[start + at] = share;
  }
  return at;
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left > 0; left &= left - 1) count++;
  return count;
}
