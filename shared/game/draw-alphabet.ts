import type { HangmanBoard } from './board.ts';
import { usedLetters } from './hangman.ts';
import { languageOf } from './language.ts';

export type LetterState = 'unused' | 'hit' | 'miss';

/** Each letter of the alphabet, and what has become of it. */
export function drawAlphabet({ rules, mask, moves }: HangmanBoard): Record<string, LetterState> {
  const { letters, lettersOf } = languageOf(rules);
  const used = usedLetters(moves);
  const found = lettersOf(mask);
  const stateOf = (letter: string): LetterState => {
    if (!used.includes(letter)) return 'unused';
    return found.includes(letter) ? 'hit' : 'miss';
  };
  return Object.fromEntries([...letters].map((letter) => [letter, stateOf(letter)]));
}
