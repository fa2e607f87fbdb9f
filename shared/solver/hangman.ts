// Hangman, played to lose as few of the possible words as the lives allow. The most common letter is not
// always best: near the end, what matters is how the words fall apart when the letter is there.
import { MAX_SECRET } from '../game/modes.ts';
import { alphabetOf, groupBy } from './lists.ts';
import { Memo } from './memo.ts';
import type { WordIds } from './word-table.ts';

export interface HangmanOptions {
  /** Whether a right letter spends a life too. The last one then goes on a try at the whole answer. */
  hitsCost: boolean;
  /** How many letters to try at each position. With 1, it plays the most common. */
  width: number;
}

interface Choice {
  letter: number;
  /** The words that are lost. */
  cost: number;
}

export class HangmanSolver {
  /** The letters that the words use. */
  private readonly letters: string;
  private readonly options: HangmanOptions;
  /** For each word and letter, a number that stands for the letter's places; 0 where it has none. */
  private readonly patterns: Int32Array;
  /** Each word's distinct letters, by number. */
  private readonly lettersIn: number[][];
  private readonly memo = new Memo<Choice>();

  /** The words are distinct, of one length, and only letters. */
  constructor(words: readonly string[], options: HangmanOptions) {
    this.options = options;
    this.letters = alphabetOf(words).letters;
    this.patterns = new Int32Array(words.length * this.letters.length);
    this.lettersIn = words.map((word) => [...new Set(word)].map((letter) => this.letters.indexOf(letter)));
    // Phrases have more places than a number has bits, so patterns are numbered as they are met.
    const numbers = new Map<number, number>();
    words.forEach((word, id) => {
      for (let at = 0; at < word.length; at++) {
        const cell = id * this.letters.length + this.letters.indexOf(word.charAt(at));
        const longer = (this.patterns[cell] ?? 0) * MAX_SECRET + at;
        if (!numbers.has(longer)) numbers.set(longer, numbers.size + 1);
        this.patterns[cell] = numbers.get(longer) ?? 0;
      }
    });
  }

  /** The letter that loses the fewest words, and the most common of those. None if one word is left. */
  bestLetter(words: WordIds, lives: number): string | undefined {
    const best = this.tryLetters(words, lives, Infinity);
    return best && this.letters.charAt(best.letter);
  }

  /** How many of the words good play loses. The count stops at the limit. */
  losses(words: WordIds, lives: number, limit = Infinity): number {
    const { hitsCost } = this.options;
    if (lives === 0) return words.length;
    // Each guess can rule out at least one word.
    if (words.length <= lives) return 0;
    if (hitsCost && lives === 1) return words.length - 1;

    const search = (): Choice | undefined => this.tryLetters(words, lives, limit);
    return this.memo.best(`${lives} ${words}`, limit, search)?.cost ?? limit;
  }

  /** How many of the words are lost after this letter, with good play from then on. */
  lossesAfter(letter: string, words: WordIds, lives: number): number {
    return this.lossesWith(this.letters.indexOf(letter), words, lives, Infinity);
  }

  /** The words, in families by where the letter stands. Those without it are under 0. */
  split(letter: string, words: WordIds): Map<number, number[]> {
    return this.families(this.letters.indexOf(letter), words);
  }

  private families(letter: number, words: WordIds): Map<number, number[]> {
    // A letter that no word has misses them all.
    return groupBy(words, (word) =>
      letter < 0 ? 0 : (this.patterns[word * this.letters.length + letter] ?? 0),
    );
  }

  private tryLetters(words: WordIds, lives: number, limit: number): Choice | undefined {
    let best: Choice | undefined;
    for (const letter of this.usefulLetters(words)) {
      const toBeat = best?.cost ?? limit;
      if (toBeat === 0) break;
      const losses = this.lossesWith(letter, words, lives, toBeat);
      if (losses < toBeat) best = { letter, cost: losses };
    }
    return best;
  }

  private lossesWith(letter: number, words: WordIds, lives: number, limit: number): number {
    let losses = 0;
    // A miss is where most is lost, so it comes first and often settles the matter.
    for (const [pattern, family] of [...this.families(letter, words)].sort(([a], [b]) => a - b)) {
      const spent = pattern === 0 || this.options.hitsCost ? 1 : 0;
      losses += this.losses(family, lives - spent, limit - losses);
      if (losses >= limit) break;
    }
    return losses;
  }

  /** Letters that tell some of the words apart, the most common first. */
  private usefulLetters(words: WordIds): number[] {
    const { patterns } = this;
    const count = this.letters.length;
    const first = (words[0] ?? 0) * count;
    const hits: number[] = new Array(count).fill(0);
    // How many words have each letter just where the first word has it.
    const alike = hits.slice();
    for (const word of words) {
      for (const letter of this.lettersIn[word] ?? []) {
        (hits[letter] as number)++;
        if (patterns[word * count + letter] === patterns[first + letter]) (alike[letter] as number)++;
      }
    }
    const useful: number[] = [];
    for (let letter = 0; letter < count; letter++)
      if (hits[letter] !== 0 && alike[letter] !== words.length) useful.push(letter);
    useful.sort((a, b) => (hits[b] ?? 0) - (hits[a] ?? 0));
    // A letter that every word has costs nothing, so no other need be tried first.
    const free = !this.options.hitsCost && hits[useful[0] ?? 0] === words.length;
    return useful.slice(0, free ? 1 : this.options.width);
  }
}
