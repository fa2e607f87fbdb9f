import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { updateGuess } from '../../shared/game/guess.ts';
import { KEYBOARD_NAMES, keysOf } from '../../shared/game/keyboards.ts';
import { kindOf } from '../../shared/game/kinds.ts';
import { LANGUAGE_CODES, languageOf } from '../../shared/game/language.ts';
import { markCode } from '../../shared/game/marks.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { deal } from '../../shared/referee/deal.ts';
import { play } from '../../shared/referee/play.ts';
import { HangmanSolver } from '../../shared/solver/hangman.ts';
import { upTo } from '../../shared/solver/lists.ts';
import { WordTable } from '../../shared/solver/word-table.ts';
import { NO_WORDS } from '../../shared/words/lexicon.ts';
import { pack, unpack } from '../../worker/link-packing.ts';
import { SEED } from '../support/games.ts';

const WORD = 'guess-the-word';
const SIGNS = { correct: '$', present: '*', absent: '.' };

async function boardAfter(language, mode, secret, guesses) {
  let game = await deal({ language, mode, secret }, NO_WORDS, Math.random);
  for (const guess of guesses) game = await play(game, { guess }, NO_WORDS);
  return boardOf(game);
}

test.each([
  ['es', 'classic', 'año', ['n', 'ñ'], { mask: '_Ñ_', remaining: 5 }],
  ['es', WORD, 'árbol', ['arbol'], { status: 'won', answer: 'árbol' }],
  ['de', WORD, 'Straße', ['strasse'], { length: 7, status: 'won', answer: 'Straße' }],
  ['de', WORD, 'Straße', ['STRAẞE'], { status: 'won', remaining: 6 }],
  ['de', 'classic', 'Fuß', ['s'], { mask: '__SS' }],
  ['fr', 'classic', 'sœur', ['o', 'e'], { mask: '_OE__' }],
  ['fr', 'six-guesses', 'Œuf', ['o'], { mask: 'O___' }],
  ['nl', WORD, 'ĳs', [], { length: 3 }],
  ['ru', 'classic', 'мой', ['и', 'й'], { mask: '__Й', remaining: 5 }],
  ['ru', 'classic', 'ёж', ['е'], { mask: 'Ё_' }],
  ['el', WORD, 'οδός', ['ΟΔΟΣ'], { status: 'won', answer: 'οδός' }],
  ['el', 'classic', 'πρωτεΐνης', ['ι', 'ς'], { mask: '_____Ι__Σ' }],
  ['tr', 'classic', 'ılık', ['i', 'I'], { mask: 'I_I_', remaining: 5 }],
  ['tr', 'classic', 'İzmir', ['İ'], { mask: 'İ__İ_' }],
  ['en', WORD, 'Siobhán', ['siobhan'], { status: 'won', answer: 'Siobhán' }],
  ['en', 'classic', 'año', ['n'], { mask: '_Ñ_' }],
])('%s, %s: %s after %j', async (language, mode, secret, guesses, expected) => {
  expect(await boardAfter(language, mode, secret, guesses)).toMatchObject(expected);
});

test('in German, ö is not o', async () => {
  const { guesses } = await boardAfter('de', WORD, 'schön', ['schon']);
  expect(guesses[0].marks.map((mark) => SIGNS[mark]).join('')).toBe('$$$.$');
});

test('hard mode folds as the marks do', async () => {
  const game = await deal({ language: 'es', mode: WORD, secret: 'árbol', difficulty: 'hard' }, NO_WORDS);
  const next = updateGuess(game, 'álamo');
  expect(updateGuess(next, 'ATOLÓ')).toHaveProperty('moves');
  expect(updateGuess(next, 'olaña')).toMatchObject({ code: 'must-stay', letter: 'a' });
});

test.each([
  ['en', 'Straße', 'ß', 'de'],
  ['en', 'sœur', 'œ', 'fr'],
  ['es', 'łódź', 'ł', 'pl'],
  ['pl', 'año', 'ñ', 'en'],
  ['ru', 'їжак', 'ї', 'uk'],
  ['uk', 'ёж', 'ё', 'ru'],
  ['en', 'οδός', 'ο', 'el'],
  ['en', '猫', '猫', undefined],
])('in %s, %s is refused for its %s, and %s is offered', (asked, secret, character, language) => {
  expect(checkSecret({ mode: 'classic', language: asked }, secret)).toEqual({
    code: 'unreachable-letter',
    character,
    language,
  });
});

test('each alphabet has the number of keys that its language does', () => {
  const counts = Object.fromEntries(
    LANGUAGE_CODES.map((language) => [language, languageOf({ language }).letters.length]),
  );
  expect(counts).toEqual({
    en: 26,
    es: 27,
    fr: 26,
    de: 29,
    pt: 26,
    pl: 35,
    it: 26,
    nl: 26,
    sv: 29,
    tr: 32,
    ru: 32,
    uk: 33,
    el: 24,
  });
});

describe.each(LANGUAGE_CODES)('%s', (code) => {
  const language = languageOf({ language: code });
  const { letters, fold, capitals, lettersOf } = language;
  /** Every character that a key reaches, in any case and with any accent. */
  const reachable = upTo(0x2200)
    .map((point) => String.fromCharCode(point))
    .filter(
      (each) => /\p{L}/u.test(each) && checkSecret({ mode: 'six-guesses', language: code }, each) === each,
    );
  const character = fc.oneof(fc.constantFrom(...letters), fc.constantFrom(...reachable));
  const spelled = (length) => fc.string({ unit: character, minLength: length, maxLength: length });
  const check = (...property) => fc.assert(fc.property(...property), { seed: SEED, numRuns: 40 });
  const gameOf = (mode, secret) => ({
    rules: { mode, language: code, source: 'chosen', budget: 20 },
    secret,
    moves: [],
  });

  test.each(KEYBOARD_NAMES)('the %s keyboard has each key once', (name) => {
    expect([...keysOf(language, name).join('')].sort()).toEqual([...`${letters}+-_`].sort());
  });

  test('a letter and its capital fold alike, and folding twice changes nothing', () => {
    for (const each of reachable)
      expect([fold(capitals(each)), fold(fold(each))], each).toEqual([fold(each), fold(each)]);
  });

  test('a phrase has a blank for each key, fits its board at every step, and is won by its letters', () =>
    check(spelled(4), spelled(3), (first, second) => {
      let game = gameOf('classic', `${first} ${second}`);
      expect(boardOf(game).mask).toBe(fold(game.secret).replace(/\S/g, '_'));
      for (const letter of new Set(lettersOf(game.secret))) {
        expect(kindOf(game.rules).fits(boardOf(game))(fold(game.secret))).toBe(true);
        game = updateGuess(game, capitals(letter));
      }
      expect(boardOf(game)).toMatchObject({ status: 'won', remaining: 20, answer: game.secret });
    }));

  test('a word is won in any spelling, and strict accepts just what would have given the same marks', () =>
    check(spelled(4), spelled(4), spelled(4), (secret, first, second) => {
      const game = gameOf(WORD, secret);
      for (const form of [fold, capitals])
        expect(boardOf(updateGuess(game, form(secret))).status).toBe('won');
      const next = updateGuess({ ...game, rules: { ...game.rules, difficulty: 'strict' } }, first);
      if (isRefusal(next) || fold(second).length !== fold(secret).length || fold(first) === fold(secret))
        return;
      const [guess, other] = [fold(first), fold(second)];
      expect(isRefusal(updateGuess(next, second))).toBe(
        markCode(guess, other) !== markCode(guess, fold(secret)),
      );
    }));

  test('the solvers see every letter', () => {
    const words = [...letters].map((letter, at) => letter + letters.at(-1) + letters.at(-at));
    const table = new WordTable(words);
    for (const [at, guess] of words.entries())
      expect(words.map((_, other) => table.reply(at, other))).toEqual(
        words.map((word) => markCode(guess, word)),
      );
    const endings = [...letters].map((letter) => `${letters[0]}${letter}`);
    const solver = new HangmanSolver(endings, { hitsCost: false, width: 1 });
    const pair = [endings.length - 2, endings.length - 1];
    expect(solver.bestLetter(pair, 1)).toBe(letters.at(-2));
  });

  test('a link keeps the spelling, and is as long as an English one with the same board', () => {
    for (const each of reachable) {
      const round = {
        mode: 'classic',
        language: code,
        entries: [{ secret: each.repeat(9) }, { secret: each }],
      };
      const plain = round.entries.map(({ secret }) => ({ secret: 'a'.repeat(fold(secret).length) }));
      expect(unpack(pack(round))).toEqual(round);
      expect(pack(round).length, each).toBe(pack({ mode: 'classic', entries: plain }).length);
    }
  });
});
