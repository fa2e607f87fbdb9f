import type { Mark } from '../../shared/game/marks.ts';
import type { KindName } from '../../shared/game/modes.ts';
import { counted } from '../../shared/text/phrases.ts';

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
} as const;
