import type { Mode } from '../../shared/game/modes.ts';

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word': 'One word of 3 to 12 letters, found by guessing whole words. A name will do.',
  classic: 'Hangman with six lives, and tries at the whole answer.',
  pioneers: 'Hangman with the whole alphabet in view, for the name of a pioneer.',
  lives: 'Hangman a letter at a time, with as many lives as you allow.',
  'six-guesses': 'Six guesses in all, right or wrong. Letters and spaces only.',
};

export const SECRET_TEXT = {
  lead: 'One of you types a secret phrase. The other has to find it.',
  label: 'Secret phrase',
  language: 'Language',
  noWords: 'There is no dictionary for this language, so Guess the Word accepts any of its letters.',
  switchTo: (language: string) => `Switch to ${language}`,
  show: 'Show',
  hide: 'Hide',
  start: 'Start',
  byLink: 'Friend not here? Send it as a link',
} as const;
