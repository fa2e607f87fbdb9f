import type { Mode } from '../game/modes.ts';

export const MODE_NAMES: Record<Mode, string> = {
  'guess-the-word': 'Guess the Word',
  classic: 'Classic',
  pioneers: 'Pioneers',
  lives: 'Lives',
  'six-guesses': 'Six Guesses',
};
