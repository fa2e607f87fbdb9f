// The word lists that the solver is measured on: someone's files, or our own.
import { readFileSync } from 'node:fs';
import { ENGLISH, languageOf } from '../shared/game/language.ts';
import { WORD_LENGTHS } from '../shared/game/modes.ts';
import { tidy } from '../shared/game/tidy.ts';
import { unpackAnswers } from '../shared/words/answer-file.ts';
import { guessFileOf, unpackWords, wordsOf } from '../shared/words/word-set.ts';
import { CODE, IN_LANGUAGE } from './language.ts';

/** A mistake in a file or an option, which its user can mend from the message alone. */
export class SourceError extends Error {
  constructor(place: string, cause: string) {
    super(`${place}: ${cause}`);
  }
}

const built = (file: string): string =>
  readFileSync(new URL(`../shared/words/built/${CODE}/${file}`, import.meta.url), 'utf8');

export const ownAnswers = (length: number): string[] =>
  unpackAnswers(built(`answers-${length}.json`)).map(({ text }) => languageOf(IN_LANGUAGE).fold(text));

export const ownGuesses = (length: number): string[] =>
  wordsOf(unpackWords(built(guessFileOf(length)), length), length);

/** Guesses that never end a game, and that any keyboard can type. */
export function missesOf(length: number, count: number): string[] {
  const answers = new Set(ownAnswers(length));
  const all = ownGuesses(length).filter((word) => ENGLISH.isLetters(word) && !answers.has(word));
  return all.filter((_, index) => index % Math.floor(all.length / count) === 0).slice(0, count);
}

/** One word in lower case. It must have the given length, if there is one. */
export function checkWord(text: string, place: string, length: number | undefined): string {
  const word = ENGLISH.fold(text);
  if (word.includes('\uFFFD')) throw new SourceError(place, 'save this file as UTF-8');
  if (!ENGLISH.isLetters(word))
    throw new SourceError(place, `"${text}" has something other than the letters A to Z`);
  if (length !== undefined && word.length !== length) {
    throw new SourceError(place, `"${text}" has ${word.length} letters, but earlier words have ${length}`);
  }
  const { min, max } = WORD_LENGTHS;
  if (word.length < min || word.length > max) {
    throw new SourceError(place, `"${text}" has ${word.length} letters, not ${min} to ${max}`);
  }
  return word;
}

/** The distinct words of a file, between spaces, commas, semicolons or quotes. `#` starts a comment. */
export function readWordFile(path: string, length?: number): string[] {
  const words: string[] = [];
  for (const [index, line] of readFileSync(path, 'utf8')
    .split(/\r\n?|\n/)
    .entries()) {
    for (const text of tidy(line.replace(/#.*/, '')).match(/[^ ,;"[\]]+/g) ?? []) {
      words.push(checkWord(text, `${path}:${index + 1}`, length ?? words[0]?.length));
    }
  }
  if (words.length === 0) throw new SourceError(path, 'there are no words in this file');
  return [...new Set(words)];
}
