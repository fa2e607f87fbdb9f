import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { RESULT_FORMS, resultOf, resultText } from '../../web/features/share/result.ts';
import { played, randomGames, SEED } from '../support/games.ts';

const WORD = { mode: 'guess-the-word', source: 'random', budget: 5 };
const COUNT = { hint: 'count', count: 9 };

function told(rules, secret, moves, form = 'symbols') {
  const game = { rules, secret, moves: moves.map((move) => (move.length ? { guess: move } : move)) };
  return resultText(resultOf(boardOf(game)), form, 'link').split('\n');
}

test('a daily, with its difficulty and hints, in symbols and in words', () => {
  const daily = { ...WORD, source: 'daily', date: '2026-12-31', difficulty: 'hard' };
  const moves = ['moist', COUNT, 'react', 'crane'];
  const heading = ['Last Word: Daily Word · No. 31 · Hard', 'Won in 3 of 5 turns · 1 hint'];
  expect(told(daily, 'crane', moves)).toEqual([...heading, '⚪⚪⚪⚪⚪', '🟠🟠🔵🟠⚪', '🔵🔵🔵🔵🔵', 'link']);
  expect(told(daily, 'crane', moves, 'words')).toEqual([
    ...heading,
    'Turn 1: nothing.',
    'Turn 2: letter 3 in place; letters 1, 2 and 4 elsewhere.',
    'Turn 3: all in place.',
    'link',
  ]);
});

test('Hangman, in symbols and in words', () => {
  const rules = { mode: 'classic', source: 'random', budget: 6, category: 'animals' };
  const moves = [...'eatzsqhn', 'elephant'];
  const heading = ['Last Word: Classic · Animals', 'Won with 3 lives left'];
  expect(told(rules, 'elephant', moves)).toEqual([...heading, '🔵🔵🔵❌❌❌🔵🔵', '🔵', 'link']);
  expect(told(rules, 'elephant', moves, 'words')).toEqual([
    ...heading,
    'Guesses: hit, hit, hit, miss, miss, miss, hit, hit, hit.',
    'link',
  ]);
});

test.each([
  [{ ...WORD, evil: true, budget: 1 }, ['moist'], 'Last Word: Guess the Word · 5 letters · Evil', 'Lost'],
  [
    { ...WORD, difficulty: 'strict' },
    [{ difficulty: 'normal' }, 'crane'],
    'Last Word: Guess the Word · 5 letters',
    'Won in 1 of 5 turns',
  ],
  [
    { mode: 'six-guesses', source: 'chosen', budget: 6 },
    [COUNT, COUNT, { giveUp: true }],
    'Last Word: Six Guesses',
    'Gave up · 2 hints',
  ],
])('says how the game was really played: %j', (rules, moves, title, outcome) => {
  expect(told(rules, 'crane', moves).slice(0, 2)).toEqual([title, outcome]);
});

test('a result is the same whatever the letters were, and its symbols line up', async () => {
  const shifted = (text) =>
    text.replace(/[a-z]/gi, (letter) => ((parseInt(letter, 36) % 26) + 10).toString(36));
  await fc.assert(
    fc.asyncProperty(randomGames, async ({ request, moves, luck }) => {
      const { game, board } = await played(request, [...moves, { giveUp: true }], luck);
      fc.pre(/^[ -~]+$/.test(game.secret));
      const twin = boardOf({
        rules: game.rules,
        secret: shifted(game.secret),
        moves: game.moves.map((move) => ({
          ...move,
          ...(move.guess && { guess: shifted(move.guess) }),
          ...(move.letter && { letter: shifted(move.letter) }),
          ...(move.text && { text: 'Another definition' }),
        })),
      });
      expect(twin.answer).not.toBe(board.answer);
      for (const form of RESULT_FORMS)
        expect(resultText(resultOf(twin), form, '')).toBe(resultText(resultOf(board), form, ''));
      for (const row of resultOf(board).symbols) expect(row).toMatch(/^\p{Emoji_Presentation}+$/u);
    }),
    { seed: SEED },
  );
});

test('skill and luck are added only when given, and a missing one is left out', () => {
  const board = boardOf({ rules: WORD, secret: 'crane', moves: [{ guess: 'crane' }] });
  const third = (scores) => resultText(resultOf(board, scores), 'symbols', 'link').split('\n')[2];
  expect(third({ skill: 90, luck: 0 })).toBe('Skill 90 · Luck 0');
  expect(third({ luck: 99 })).toBe('Luck 99');
  for (const none of [{}, undefined]) expect(third(none)).toBe('🔵🔵🔵🔵🔵');
});
