import { type InLanguage, languageCodeOf, languageOf } from '../game/language.ts';
import type { Answer } from './lexicon.ts';

export const PIONEERS: readonly Answer[] = [
  { text: 'ALAN TURING', definition: 'mathematician and codebreaker who set out what a machine can compute' },
  { text: 'DONALD KNUTH', definition: 'author of The Art of Computer Programming and creator of TeX' },
  {
    text: 'ADA LOVELACE',
    definition: 'mathematician who published a program for the Analytical Engine in 1843',
  },
  {
    text: 'GRACE HOPPER',
    definition: 'naval officer who built an early compiler and paved the way for COBOL',
  },
  {
    text: 'GORDON MOORE',
    definition: 'co-founder of Intel who foresaw the steady doubling of transistors on a chip',
  },
];

/** The names are the same in every language, and only English has their definitions. */
export const pioneersIn = (rules: InLanguage): Answer[] =>
  PIONEERS.map(({ text, definition }) => ({
    text,
    key: languageOf(rules).fold(text),
    definition: languageCodeOf(rules) === 'en' ? definition : undefined,
  }));
