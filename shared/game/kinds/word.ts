import { difficultyOf, type WordBoard } from '../board.ts';
import { brokenClue } from '../clues.ts';
import { fitsMarks } from '../fits-marks.ts';
import { letterHintsOf } from '../game.ts';
import type { Kind } from '../kinds.ts';
import { knownLetters } from '../known-letters.ts';
import { languageOf } from '../language.ts';
import { WORD_LENGTHS } from '../modes.ts';

export const WORD: Kind<WordBoard> = {
  lengths: { min: WORD_LENGTHS.usual, max: WORD_LENGTHS.usual },
  guessesWords: true,

  options: ({ secret, evil }) => [
    'turns',
    'length',
    secret !== undefined ? 'secret' : evil ? 'evil' : 'level',
  ],

  checkSecret(secret, rules) {
    const { fold, isLetters, small } = languageOf(rules);
    const word = fold(secret);
    const fits = isLetters(word) && word.length >= WORD_LENGTHS.min && word.length <= WORD_LENGTHS.max;
    if (!fits) return { code: 'secret-not-a-word' };
    // A word in capitals says nothing of its spelling.
    return /\p{Ll}/u.test(secret) ? secret : small(secret);
  },

  checkGuess(board, word, isWord) {
    if (!languageOf(board.rules).isLetters(word)) return { code: 'not-letters' };
    if (word.length !== board.length) return { code: 'wrong-length', length: board.length };
    if (board.guesses.some(({ text }) => text === word)) return { code: 'repeated-word' };
    if (!isWord) return { code: 'not-a-word', word };
    return brokenClue(word, board, difficultyOf(board)) ?? word;
  },

  sizeOf: ({ length }) => length,

  fits({ guesses, moves }) {
    const tests = guesses.map(fitsMarks);
    for (const { letter, position } of letterHintsOf(moves))
      tests.push((word) => word[position - 1] === letter);
    return (word) => tests.every((test) => test(word));
  },

  asWord: (guess) => guess,

  toFind: (board) => knownLetters(board).flatMap((letter, at) => (letter ? [] : at)),
};
