import type { HangmanMode, HangmanRules } from '../../../shared/game/modes.ts';
import { counted, listed } from '../../../shared/text/phrases.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Pick letters, or try the whole answer. Each miss costs a life.',
  pioneers: 'Name a pioneer of computing, a letter at a time. Each miss costs a life.',
  lives: 'Find the answer one letter at a time, before your lives run out.',
  'six-guesses': 'Every guess counts, right or wrong. A wrong try at the whole phrase loses at once.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Try the whole answer',
  'all-or-nothing': 'Risk the whole phrase',
  'first-letter': 'Or type a letter',
  refused: 'Or type a letter',
};

export const HANGMAN_TEXT = {
  guess: 'Guess',
  misses: 'Wrong guesses',
  tries: 'Tries at the whole answer',
  waitingTry: (text: string) => `${text} is waiting for a reply.`,
  states: { hit: 'in the word', miss: 'not in the word', pending: 'waiting' },
  blank: 'blank',
  nextWord: '; next word: ',
  livesLeft: (count: number) => `${counted(count, 'life', 'lives')} left`,
  guessesLeft: (count: number) => `${counted(count, 'guess', 'guesses')} left`,
  hit: (letter: string, positions: number[]) =>
    `${letter} is in the word: position${positions.length > 1 ? 's' : ''} ${listed(positions)}.`,
  miss: (text: string) => (text.length > 1 ? `${text} is not the answer.` : `${text} is not in the word.`),
  misfit: (wanted: number[], tried: number[]) =>
    `The answer has ${wanted.join(' + ')} letters, and that has ${tried.join(' + ')}. It cost you nothing.`,
  won: 'Congratulations, you won!',
  outOfLives: (answer: string) => `You ran out of lives. The word was: ${answer}`,
  lost: (answer: string) => `Not this time. The answer was: ${answer}`,
} as const;
