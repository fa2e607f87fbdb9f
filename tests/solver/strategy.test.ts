import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveAll } from '../../bench/strategy.ts';
import { boardOf } from '../../shared/game/board.ts';
import { brokenClue } from '../../shared/game/clues.ts';
import { updateGuess } from '../../shared/game/guess.ts';
import { markCode, markGuess } from '../../shared/game/marks.ts';
import { DIFFICULTIES } from '../../shared/game/modes.ts';
import { groupBy, sum } from '../../shared/solver/lists.ts';
import { lexicon } from '../support/lexicon.ts';
import { listOf, SEEDED } from './words.ts';

const LATE = 1000;
const costOf = (paths, turns) =>
  sum([...paths.values()].map(({ length }) => length + (length > turns ? LATE : 0)));

/** Tries every legal guess at every step, with nothing but the engine. */
function bruteForce(answers, words, turns, difficulty, guesses = [], choices = words) {
  const legal = choices.filter((word) => !brokenClue(word, { guesses, moves: [] }, difficulty));
  const costs = legal.map((text) => {
    const families = [...groupBy(answers, (answer) => markCode(text, answer)).values()];
    if (guesses.length > 0 && families.length === 1 && answers[0] !== text) return Infinity;
    const after = families.map((family) => {
      if (family[0] === text) return turns < 1 ? LATE : 0;
      const clue = { text, marks: markGuess(text, family[0]) };
      return bruteForce(family, words, turns - 1, difficulty, [...guesses, clue]);
    });
    return answers.length + sum(after);
  });
  return Math.min(...costs);
}

/** Every path is accepted by the engine, wins, and depends only on the marks so far. */
function expectPlayable(paths, difficulty) {
  const choices = new Map();
  for (const [secret, path] of paths) {
    let game = {
      rules: { mode: 'guess-the-word', source: 'random', budget: 99, difficulty },
      secret,
      moves: [],
    };
    for (const guess of path) {
      const seen = JSON.stringify(boardOf(game).guesses);
      expect(choices.get(seen) ?? guess).toBe(guess);
      choices.set(seen, guess);
      game = updateGuess(game, guess);
    }
    expect(boardOf(game).status).toBe('won');
  }
}

test.each(DIFFICULTIES)('on small lists it finds the optimum in %s mode', (difficulty) => {
  const lists = [listOf(3, 14, 'abcde'), listOf(3, 5, 'abcde')];
  const property = fc.property(...lists, fc.integer({ min: 1, max: 4 }), (some, guesses, turns) => {
    // Words that differ in one place are what makes the turns run out.
    const answers = [...new Set(some.map((word, at) => (at % 2 ? `${word[0]}ab` : word)))];
    const [opener] = guesses;
    const paths = solveAll({ answers, guesses, opener, turns, difficulty });
    expectPlayable(paths, difficulty);
    const words = [...new Set([...answers, ...guesses])];
    expect(costOf(paths, turns)).toBe(bruteForce(answers, words, turns, difficulty, [], [opener]));
  });
  fc.assert(property, SEEDED);
});

const RHYMES = [...'bfhlmnrst'].map((letter) => `${letter}ight`);

test('where hard mode cannot finish in time, it still finds every answer', () => {
  const request = { answers: RHYMES, guesses: ['blimp', 'ferns'], opener: 'light', turns: 6 };
  const longest = (paths) => Math.max(...[...paths.values()].map(({ length }) => length));
  const hard = solveAll({ ...request, difficulty: 'hard' });
  expectPlayable(hard, 'hard');
  expect(longest(hard)).toBe(RHYMES.length);
  expect(longest(solveAll(request))).toBeLessThanOrEqual(6);
});

test('stopped at once, it gives a whole strategy, which more search improves', async () => {
  const answers = (await lexicon.answers(3)).map(({ text }) => text);
  const request = { answers, opener: answers[0], turns: 20, difficulty: 'hard' };
  const quick = solveAll({ ...request, stopped: () => true });
  expect([...quick.keys()]).toEqual(answers);
  expectPlayable(quick, 'hard');
  expect(costOf(solveAll({ ...request, maxWidth: 4 }), 20)).toBeLessThan(costOf(quick, 20));
});
