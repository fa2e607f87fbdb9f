// What one board's marks and hints have told.
import type { WordBoard } from '../../../shared/game/board.ts';
import { knownLetters } from '../../../shared/game/known-letters.ts';
import type { MarkedGuess } from '../../../shared/game/marks.ts';

export interface Knowledge {
  /** For each place, the letter known to stand there. */
  known: (string | undefined)[];
  placed: number;
  /** Letters known to be in the word, whose places are not. */
  loose: string[];
  /** For each guess, whether it told anything but that a letter is not in the word, which the keys show. */
  isTelling: boolean[];
}

const foundIn = ({ text, marks }: MarkedGuess): string[] =>
  [...text].filter((_, at) => marks[at] !== 'absent');

const copies = (letters: readonly unknown[], letter: string): number =>
  letters.filter((each) => each === letter).length;

export function knowledgeOf(board: WordBoard): Knowledge {
  const facts = new Set<string>();
  const placed: string[] = [];
  const least = new Map<string, number>();
  const isTelling = board.guesses.map((guess) => {
    const before = facts.size;
    const found = foundIn(guess);
    guess.marks.forEach((mark, at) => {
      const letter = guess.text.charAt(at);
      const count = copies(found, letter);
      if (count === 0) return;
      least.set(letter, Math.max(count, least.get(letter) ?? 0));
      facts.add(`${count} of ${letter}`);
      if (mark === 'absent') facts.add(`no more ${letter}`);
      // That a letter is not in a place is no news once the place is filled, or all its copies are placed.
      const isSettled = copies(placed, letter) >= (least.get(letter) as number);
      if (mark === 'correct' || !(placed[at] || isSettled))
        facts.add(`${letter} ${mark === 'correct'} ${at}`);
      if (mark === 'correct') placed[at] = letter;
    });
    return facts.size > before;
  });
  const known = knownLetters(board);
  const loose = [...least].flatMap(([letter, count]) => [
    ...letter.repeat(Math.max(0, count - copies(known, letter))),
  ]);
  return { known, placed: known.filter(Boolean).length, loose, isTelling };
}
