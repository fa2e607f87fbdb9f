import { expect, test } from 'vitest';
import { nextMilestone } from '../../shared/history/milestones.ts';
import { standingOf } from '../../web/features/history/standing.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { gameOf } from '../coach/saved-games.ts';
import { daily, dateOf, record } from './records.ts';

function standing(records, today, at = -1) {
  const games = records.map(summaryOf);
  return standingOf(games.at(at), games, dateOf(today));
}

test.each([
  [0, 3],
  [3, 7],
  [50, 100],
  [300, 365],
  [365, 400],
  [700, 730],
])('after a streak of %i the next milestone is %i', (streak, next) => {
  expect(nextMilestone(streak)).toBe(next);
});

test('only the game that reached a milestone is told so', () => {
  const days = [daily(1), daily(2), daily(3)];
  expect(standing(days, 3)).toMatchObject({ current: 3, isMilestone: true });
  expect(standing(days, 3, 0)).toMatchObject({ current: 3, isMilestone: false });
  expect(standing([...days, daily(4)], 4)).toMatchObject({ current: 4, isMilestone: false });
});

test('a day caught up on reaches a milestone only if it joins the streak', () => {
  const caughtUp = (day, today) => daily(day, 'won', { on: dateOf(today), at: Date.parse('2027-01-01') });
  expect(standing([daily(1), daily(3), caughtUp(2, 3)], 3).isMilestone).toBe(true);
  expect(standing([daily(3), daily(4), daily(5), caughtUp(1, 5)], 5).isMilestone).toBe(false);
});

test('a random game counts wins in a row, and is charted with words of its length', () => {
  const games = [
    record('a', gameOf('cat', ['cat'], { budget: 3 }), { at: 1 }),
    record('b', gameOf('crane', ['slate', 'crane']), { at: 2 }),
  ];
  const { current, bars } = standing([daily(1, 'lost'), ...games], 1);
  expect(current).toBe(2);
  expect(bars.filter(({ count }) => count > 0)).toEqual([{ spent: 2, count: 1, share: 1, isMarked: true }]);
});

test('a loss marks the last bar', () => {
  expect(standing([daily(1), daily(2, 'lost')], 2).bars.at(-1)).toMatchObject({ count: 1, isMarked: true });
});

test('the chart has a bar for each turn that the game had', () => {
  const game = summaryOf(record('a', gameOf('planet', ['planet'], { budget: 6 }), { at: 1 }));
  const { bars } = standingOf(game, [game], dateOf(1), 6);
  expect(bars.map(({ spent }) => spent)).toEqual([1, 2, 3, 4, 5, 6, undefined]);
});
