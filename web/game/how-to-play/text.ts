import type { Mark } from '../../../shared/game/marks.ts';
import type { HangmanMode } from '../../../shared/game/modes.ts';

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `${letter} is in the right place.`,
  present: (letter) => `${letter} is in the word, but elsewhere.`,
  absent: (letter) => `${letter} is not in the word.`,
};

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    'Find the hidden word, a letter at a time. Each miss costs a life and adds to the picture.',
    'If you think you know it, try the whole answer. A wrong try costs one life.',
  ],
  pioneers: [
    'Name a pioneer of computing, a letter at a time. Each miss costs a life and adds to the picture.',
    'The letters that are left are green. Each one that you try is struck through.',
  ],
  lives: [
    'Find the hidden word, a letter at a time. Each miss costs a life and adds to the picture.',
    'There are no tries at the whole word. A game can have from 1 to 12 lives.',
  ],
  'six-guesses': [
    'Find a friend’s phrase in six guesses. Every guess counts, right or wrong.',
    'You may risk the whole phrase at any time, but a wrong try loses at once.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Find the hidden word before your turns run out. Type a word and press Enter, and each letter gets a mark.',
  known: 'A small, faint letter reminds you of a place that you know. You still have to type it.',
  blanks:
    'To sketch an idea, leave gaps with the _ key or the space bar. Fill them in before you press Enter.',
  solved: 'Every letter is in the right place. You win!',
  repeats: 'A letter may come twice. Each copy in the answer marks only one of yours.',
  hit: (letter: string) => `${letter} is right, and fills all its places.`,
  miss: (letter: string) => `${letter} is a miss.`,
  whole: (answer: string) => `“${answer}” is the answer. You win!`,
  done: 'Got it',
} as const;

/** The worked examples. The engine marks them, so a translation needs only its own words. */
export const WORD_EXAMPLE = { secret: 'chair', guess: 'crown', sketch: 'c__r' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'pepper', guesses: ['p', 's', 'pepper'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'otter', guesses: ['t', 's', 'e'] },
  'six-guesses': { secret: 'Good luck', guesses: ['o', 't', 'good luck'] },
};
