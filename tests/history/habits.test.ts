import { expect, test } from 'vitest';
import { bestOpeners, hintsTaken, meanSpent, skillTrend } from '../../shared/history/habits.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { gameOf } from '../coach/saved-games.ts';
import { record } from './records.ts';

const won = (spent, rest) => ({ outcome: 'won', spent, ...rest });
const lost = (rest) => ({ outcome: 'lost', spent: 5, ...rest });

test('a summary holds the hints, the opener and the skill, where there are any', () => {
  const state = gameOf('crane', [{ hint: 'count', count: 9 }, 'slate', 'crane']);
  const scored = summaryOf(record('a', state, { scores: { skill: 0, luck: 50 } }));
  expect(scored).toMatchObject({ hints: 1, opener: 'slate', skill: 0 });
  const plain = summaryOf(record('b', gameOf('crane', ['crane'], { mode: 'classic' })));
  for (const field of ['hints', 'opener', 'skill']) expect(plain).not.toHaveProperty(field);
});

test('the mean is of wins only, and hints are counted in every game', () => {
  const games = [won(3, { hints: 2 }), won(4), lost({ hints: 1 })];
  expect(meanSpent(games)).toBe(3.5);
  expect(meanSpent([lost()])).toBeUndefined();
  expect(hintsTaken(games)).toEqual({ hints: 3, games: 2 });
});

test('the trend leaves out games with no score, but not a score of 0', () => {
  expect(skillTrend([won(3)])).toBeUndefined();
  expect(skillTrend([won(3), lost({ skill: 0 }), won(3, { skill: 80 })])).toEqual({
    scored: 2,
    scores: [0, 80],
    mean: 40,
    line: [0, 40],
    halves: undefined,
  });
});

test('the trend covers the latest 40 scores, and compares their halves', () => {
  const scores = [0, 60, 80].flatMap((skill) => Array(20).fill(won(3, { skill })));
  expect(skillTrend(scores)).toMatchObject({
    scored: 60,
    mean: 70,
    halves: { games: 20, before: 60, after: 80 },
  });
});

test('openers go by share of wins, then by guesses, and need three games', () => {
  const opened = (opener, ...games) => games.map((game) => ({ ...game, opener }));
  const ranked = bestOpeners([
    ...opened('fuzzy', lost(), lost(), lost()),
    ...opened('audio', won(2), won(2), lost()),
    ...opened('slate', won(4), won(4), won(4)),
    ...opened('crane', won(3), won(4), won(2)),
    ...opened('lucky', won(1), won(1)),
  ]);
  expect(ranked.map(({ word }) => word)).toEqual(['crane', 'slate', 'audio', 'fuzzy']);
  expect(ranked[2]).toEqual({ word: 'audio', played: 3, won: 2, mean: 2 });
});
