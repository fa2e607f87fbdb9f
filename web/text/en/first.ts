// All that the first download says, and nothing else: every byte here delays the first paint.
// So does `Intl`, so this file imports no formats and spells its plurals out.
import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName } from '../../../shared/game/modes.ts';

export { MODE_NAMES } from '../../../shared/text/modes.ts';

/** This catalogue's, and that of its worked examples. */
export const LANGUAGE: LanguageCode = 'en';

const turns = (count: number): string => `${count} ${count === 1 ? 'turn' : 'turns'}`;

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Today',

  statistics: 'Statistics',

  settings: 'Settings',

  broken: 'Something went wrong in this part of the app.',
  notLoaded: 'This part could not be loaded.',
  notLoadedOffline: 'This part needs a connection the first time.',
  reload: 'Try again',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Daily Word', hangman: 'Daily Hangman' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Normal',
  hard: 'Hard',
  strict: 'Strict',
};

/** Of a word. */
export const LEVEL_NAMES = { easy: 'Easy', medium: 'Medium', tough: 'Tough' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Guess the Word', hangman: 'Hangman' };

export const PLAY_TEXT = {
  howToPlayEvil: 'The word keeps changing to dodge you. Corner it.',
  anyLetters: 'This word is not in the dictionary, so any letters are accepted.',
  key: { correct: 'right place', present: 'elsewhere', absent: 'not in the word' },
  number: (number: number) => `No. ${number}`,
  /** From 3 to 12. */
  letters: (length: number) => `${length} letters`,
  anyWord: 'Any word',
  evil: 'Evil',
  options: 'Options',
  howToPlay: 'How to play',
  hint: 'Hint',
  recap: 'Recap',
  giveUp: 'Give up',
  board: 'Board',
  keyboard: 'Keyboard',
  /** On a key: five letters or so. */
  enter: 'Enter',
  backspace: 'Backspace',
  blank: 'Blank',
  count: (count: number) =>
    `${count.toLocaleString('en-GB')} ${count === 1 ? 'word still fits' : 'words still fit'}.`,
  noneFit: 'No word on our lists fits.',
  letterAt: (letter: string, position: number) => `Letter ${position} is ${letter}.`,
  lowered: { normal: 'The difficulty is now normal.', hard: 'The difficulty is now hard.' },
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
  howToPlay: (length: number, count: number) => `Guess the ${length}-letter word in ${turns(count)}.`,
  left: (count: number) => `${turns(count)} left`,
  empty: 'empty',
  repeats: (letter: string) =>
    `${letter} has two different marks: each ${letter} in the answer marks only one of yours.`,
  fillBlanks: 'Fill in the blanks first.',
  waiting: 'Your earlier guess is still waiting for its marks.',
  won: 'Congratulations, you won! Your score is 1',
  lost: (answer: string) => `Your word was ${answer} and your score is 0`,
};
