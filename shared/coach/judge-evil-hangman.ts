// Hangman against the evil opponent, whose reply to each guess is known beforehand.
import type { HangmanBoard } from '../game/board.ts';
import { positionsOf, usedLetters } from '../game/hangman.ts';
import { largestFamily } from '../referee/evil.ts';
import { byMerit, type Judge, type Prospect } from './verdict.ts';

/** The fewer the words, the more letters there is time to try at each step. */
const widthFor = (words: number): number => (words > 24 ? 1 : words > 8 ? 2 : Infinity);
/** At least so many are followed to the end for the coach's own move. */
const LETTERS_TRIED = 4;

/** The words are folded, and in the order in which the opponent has them. */
export function judgeEvilHangman({ rules, moves, remaining }: HangmanBoard, possible: string[]): Judge {
  const known = new Map<string, number>();

  function missesWith(guess: string, words: string[]): number {
    const kept = largestFamily(rules, guess, words);
    return (positionsOf(rules, guess, kept[0] ?? '').length > 0 ? 0 : 1) + missesFrom(kept);
  }

  function missesFrom(words: string[]): number {
    if (words.length === 1) return 0;
    const key = words.join();
    let fewest = known.get(key);
    if (fewest !== undefined) return fewest;
    fewest = Infinity;
    for (const letter of tellingLetters(words).slice(0, widthFor(words.length))) {
      fewest = Math.min(fewest, missesWith(letter, words));
      if (fewest === 0) break;
    }
    known.set(key, fewest);
    return fewest;
  }

  function weigh(text: string): Prospect {
    const misses = missesWith(text, possible);
    return { text, misses, winChance: Number(misses < remaining), progress: Math.max(0, remaining - misses) };
  }

  function best(): Prospect {
    const used = usedLetters(moves);
    const choices =
      possible.length > 1
        ? tellingLetters(possible).slice(0, Math.max(LETTERS_TRIED, widthFor(possible.length)))
        : [...(possible[0] ?? '')].filter((letter) => !used.includes(letter));
    return choices.map(weigh).sort(byMerit)[0] as Prospect;
  }

  return { best, weigh, luck: () => undefined };
}

/** The letters that tell some of the words apart, the commonest first. */
function tellingLetters(words: string[]): string[] {
  const [first = ''] = words;
  const counts = new Map<string, number>();
  const telling = new Set<string>();
  for (const word of words) {
    for (let at = 0; at < word.length; at++) {
      const letter = word.charAt(at);
      if (word.indexOf(letter) === at) counts.set(letter, (counts.get(letter) ?? 0) + 1);
      if (letter !== first[at]) telling.add(letter).add(first.charAt(at));
    }
  }
  return [...telling].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
}
