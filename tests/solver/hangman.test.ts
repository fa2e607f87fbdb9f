import fc from 'fast-check';
import { expect, test } from 'vitest';
import { positionsOf } from '../../shared/game/hangman.ts';
import { HangmanSolver } from '../../shared/solver/hangman.ts';
import { groupBy, sum, upTo } from '../../shared/solver/lists.ts';
import { lexicon } from '../support/lexicon.ts';
import { listOf, SEEDED } from './words.ts';

const LETTERS = 'abcdef';

/** The most words that can be won, trying every letter and a try at the whole word at every step. */
function bruteForce(words, lives, hitsCost, unused = [...LETTERS]) {
  if (lives === 0) return 0;
  const byLetter = unused.map((letter) => {
    const families = [...groupBy(words, (word) => positionsOf({ mode: 'classic' }, letter, word).join())];
    const rest = unused.filter((other) => other !== letter);
    return sum(
      families.map(([places, family]) =>
        bruteForce(family, lives - (hitsCost || !places ? 1 : 0), hitsCost, rest),
      ),
    );
  });
  return Math.max(1, ...byLetter);
}

test.each([false, true])('on small lists it loses the fewest words possible (hits cost: %s)', (hitsCost) => {
  const property = fc.property(listOf(3, 20, LETTERS), fc.integer({ min: 1, max: 3 }), (words, lives) => {
    const solver = new HangmanSolver(words, { hitsCost, width: LETTERS.length });
    expect(words.length - solver.losses(upTo(words.length), lives)).toBe(bruteForce(words, lives, hitsCost));
  });
  fc.assert(property, SEEDED);
});

test('it tells apart places beyond the 32nd', () => {
  const words = [`${'a'.repeat(70)}ab`, `${'a'.repeat(70)}ba`];
  expect(new HangmanSolver(words, { hitsCost: false, width: 1 }).split('b', [0, 1]).size).toBe(2);
});

test.each([3, 4, 5, 6])(
  'it wins more of our %i-letter answers than the most common letter does',
  async (length) => {
    const words = (await lexicon.answers(length)).map(({ text }) => text);
    const losses = (width) =>
      new HangmanSolver(words, { hitsCost: false, width }).losses(upTo(words.length), 6);
    expect(losses(2)).toBeLessThan(losses(1));
  },
);
