// Counted nouns that several files share. A fraction takes the genitive singular, which is `other`.
import { counted } from './locale.ts';

/** The forms for 1, for 2 to 4, for 5 and over, and for a fraction. */
export const counter =
  (one: string, few: string, many: string, other = many) =>
  (count: number): string =>
    counted(count, { one, few, many, other });

export const words = counter('słowo', 'słowa', 'słów', 'słowa');
export const misses = counter('pudło', 'pudła', 'pudeł', 'pudła');
export const hints = counter('podpowiedź', 'podpowiedzi', 'podpowiedzi');
export const entries = counter('hasło', 'hasła', 'haseł', 'hasła');
export const days = counter('dzień', 'dni', 'dni', 'dnia');
export const games = counter('gra', 'gry', 'gier', 'gry');
export const lives = counter('życie', 'życia', 'żyć', 'życia');
export const guesses = counter('próba', 'próby', 'prób', 'próby');

const guessesLocative = counter('próbie', 'próbach', 'próbach', 'próby');
const missesInstrumental = counter('pudłem', 'pudłami', 'pudłami', 'pudła');

export const inGuesses = (count: number): string => `w ${guessesLocative(count)}`;
export const withMisses = (count: number): string => (count ? `z ${missesInstrumental(count)}` : 'bez pudła');
