import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { counted } from './locale.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Word puzzles', hangman: 'Hangman' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Endless words of 3 to 12 letters.',
  classic: 'Six lives. Any word, or a category.',
  pioneers: 'Name a pioneer of computing.',
  lives: 'Choose from 1 to 12 lives.',
  'six-guesses': 'Find a phrase that a friend types.',
};

export const PLACES = {
  friends: { name: 'Friends', line: 'Set a challenge, or take turns.' },
  lists: { name: 'Your lists', line: 'Play with words of your own.' },
  table: { name: 'Family table', line: 'Compare results with your group chat.' },
  'own-daily': { name: 'A daily of your own', line: 'One link, and a new puzzle each day.' },
  archive: { name: 'Archive', line: 'Every daily that you missed.' },
};

export const DAILY_ACTIONS = {
  fresh: 'Play',
  playing: 'Continue',
  won: 'See result',
  lost: 'See result',
};

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Solved in ${counted(turns, { one: 'turn', other: 'turns' })}`,
  hangman: (misses) =>
    misses ? `Solved with ${counted(misses, { one: 'miss', other: 'misses' })}` : 'Solved without a miss',
};

export const TODAY_TEXT = {
  dailies: 'Today’s puzzles',
  fresh: 'Ready to play',
  lost: 'Not this time',
  streak: (days: number) => `${counted(days, { one: 'day', other: 'days' })} in a row`,
  underWay: 'Under way',
  more: 'More to play',
};
