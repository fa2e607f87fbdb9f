import type { Deal } from '../../referee/requests.ts';
import type { HangmanBoard } from '../board.ts';
import { BLANK, isHit, tryKey, usedLetters } from '../hangman.ts';
import type { Kind } from '../kinds.ts';
import { languageOf } from '../language.ts';
import { MAX_SECRET, MODE_RULES } from '../modes.ts';

export const HANGMAN: Kind<HangmanBoard> = {
  lengths: { min: 5, max: 12 },
  guessesWords: false,

  options({ mode, secret, category, evil }) {
    const { choosesLives, secrets } = MODE_RULES[mode];
    const lives: (keyof Deal)[] = choosesLives ? ['lives'] : [];
    if (secret !== undefined || secrets !== 'words') return [...lives, 'secret'];
    if (evil) return [...lives, 'length', 'evil'];
    return category === undefined ? [...lives, 'length', 'level'] : [...lives, 'category'];
  },

  checkSecret(secret, rules) {
    const { fold, isLetters } = languageOf(rules);
    const isAllowed = MODE_RULES[rules.mode].punctuation || isLetters(fold(secret).replaceAll(' ', ''));
    return isAllowed ? secret : { code: 'secret-not-letters' };
  },

  checkGuess({ mode, rules, mask, moves, guesses }, text) {
    const { fold, isLetters, lettersOf } = languageOf(rules);
    if (text.length > MAX_SECRET && [...text].length > MAX_SECRET) return { code: 'guess-too-long' };
    const letters = lettersOf(text);
    if (letters !== text) {
      // Punctuation may be typed where the board itself shows it.
      const shown = ` ${fold(mask).replaceAll(BLANK, '').replaceAll('＿', BLANK)}`;
      if (!letters || ![...text].every((each) => isLetters(each) || shown.includes(each)))
        return { code: 'not-letters' };
    }

    const { longGuess } = MODE_RULES[mode];
    if (letters.length === 1 || longGuess === 'first-letter') {
      const letter = letters.charAt(0);
      return usedLetters(moves).includes(letter) ? { code: 'repeated-letter' } : letter;
    }
    if (longGuess === 'refused') return { code: 'single-letter' };
    const repeated = guesses.some((guess) => tryKey(rules, guess.text) === tryKey(rules, text));
    return repeated ? { code: 'repeated-word' } : text;
  },

  sizeOf: ({ mask }) => mask.length,

  fits({ rules, mask, moves, guesses }) {
    const { letters, fold } = languageOf(rules);
    const used = usedLetters(moves);
    const unused = [...letters].filter((letter) => !used.includes(letter)).join('');
    const pattern = [...fold(mask)].map((shown) =>
      shown === BLANK ? `[${unused}]` : `\\u{${shown.codePointAt(0)?.toString(16)}}`,
    );
    const shape = new RegExp(`^${pattern.join('')}$`, 'u');
    const wrong = guesses
      .filter((guess) => guess.text.length > 1 && !isHit(guess))
      .map(({ text }) => tryKey(rules, text));
    return (text) => shape.test(fold(text)) && !wrong.some((key) => key === tryKey(rules, text));
  },

  // It is correct wherever the letter stands, and absent everywhere else.
  asWord: (guess, length) => (guess.length === 1 ? guess.repeat(length) : undefined),

  toFind({ moves }, letters) {
    const used = usedLetters(moves);
    return letters.flatMap((letter, at) => (used.includes(letter) || letters.indexOf(letter) < at ? [] : at));
  },
};
