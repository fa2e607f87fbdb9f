import type { Mark } from '../../../shared/game/marks.ts';
import type { KindName } from '../../../shared/game/modes.ts';
import { counted } from '../../../shared/text/phrases.ts';

export { MODE_NAMES } from '../../../shared/text/modes.ts';

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Today',
  archive: 'Archive',
  statistics: 'Statistics',
  friends: 'Friends and lists',
  settings: 'Settings',
  close: 'Close',
  broken: 'Something went wrong in this part of the app.',
  notLoaded: () =>
    navigator.onLine ? 'This part could not be loaded.' : 'This part needs a connection the first time.',
  reload: 'Try again',
  home: 'Play today’s puzzle',
};

export const SIGNS: Record<Mark, string> = { correct: '$', present: '*', absent: '' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Guess the Word', hangman: 'Hangman' };

export const PLAY_TEXT = {
  howToPlayEvil: 'The word keeps changing to dodge you. Corner it.',
  anyLetters: 'This word is not in the dictionary, so any letters are accepted.',
  key: { correct: 'right place', present: 'elsewhere', absent: 'not in the word' },
  number: (number: number) => `No. ${number}`,
  letters: (length: number) => counted(length, 'letter'),
  anyWord: 'Any word',
  evil: 'Evil',
  options: 'Options',
  howToPlay: 'How to play',
  hint: 'Hint',
  recap: 'Recap',
  giveUp: 'Give up',
  board: 'Board',
  keyboard: 'Keyboard',
  enter: 'Enter',
  backspace: 'Backspace',
  blank: 'Blank',
  count: (count: number) =>
    count ? `${counted(count, 'word')} still ${count > 1 ? 'fit' : 'fits'}.` : 'No word on our lists fits.',
  letterAt: (letter: string, position: number) => `Letter ${position} is ${letter}.`,
  lowered: (difficulty: string) => `The difficulty is now ${difficulty}.`,
  date: (date: string) =>
    new Date(date).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }),
  foreignKey: (letter: string) =>
    `“${letter}” is not a letter of this game. Switch your keyboard’s language.`,
};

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
};
