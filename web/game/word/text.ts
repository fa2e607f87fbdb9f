import type { Mark } from '../../../shared/game/marks.ts';
import { counted } from '../../../shared/text/phrases.ts';

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'in the right place',
  present: 'elsewhere in the word',
  absent: 'not in the word',
};

export const WORD_TEXT = {
  howToPlay: (length: number, turns: number) =>
    `Guess the ${length}-letter word in ${counted(turns, 'turn')}.`,
  left: (turns: number) => `${counted(turns, 'turn')} left`,
  empty: 'empty',
  repeats: (letter: string) =>
    `${letter} has two different marks: each ${letter} in the answer marks only one of yours.`,
  fillBlanks: 'Fill in the blanks first.',
  waiting: 'Your earlier guess is still waiting for its marks.',
  won: 'Congratulations, you won! Your score is 1',
  lost: (answer: string) => `Your word was ${answer} and your score is 0`,
} as const;
