import { expect, test } from 'vitest';
import { addDays } from '../../shared/calendar.ts';
import { periodOf } from '../../shared/family/period.ts';
import { headToHead, pointsOf, standingsOf, streakOf } from '../../shared/family/standings.ts';
import { readMessage } from '../../shared/results/message.ts';
import { writeWeek } from '../../shared/results/week.ts';
import { FOUR, messageOf } from '../results/samples.ts';

const won = (spent, more = {}) => ({ outcome: 'won', budget: 5, spent, hints: 0, ...more });
const LOST = { outcome: 'lost', budget: 5, spent: 5, hints: 0 };
const WEEK = periodOf('week', '2027-01-01');
const from = (first, scores) =>
  new Map(scores.flatMap((each, at) => (each ? [[addDays(first, at), each]] : [])));

test.each([
  ['week', '2027-01-03', '2026-12-28', '2027-01-03'],
  ['week', '2027-01-04', '2027-01-04', '2027-01-10'],
  ['month', '2028-02-29', '2028-02-01', '2028-02-29'],
  ['month', '2026-12-31', '2026-12-01', '2026-12-31'],
])('the %s of %s', (span, date, first, last) => expect(periodOf(span, date)).toEqual({ span, first, last }));

test.each([
  [won(5), 1],
  [won(2), 4],
  [won(2, { hints: 1 }), 3],
  [won(4, { hints: 3 }), 1],
  [LOST, 0],
  [{ ...LOST, outcome: 'gave-up', spent: 0 }, 0],
])('%j scores %i', (score, points) => expect(pointsOf(score)).toBe(points));

test('level players share a rank, and head to head counts only the days that both played', () => {
  const players = new Map([
    ['a', from('2026-12-27', [won(1), won(5), LOST, won(4), won(4)])],
    ['b', from('2026-12-28', [won(3), LOST, won(5), undefined, won(5)])],
    ['c', from('2026-12-28', [LOST])],
  ]);
  const [a, b, c] = standingsOf(players, WEEK);
  expect([a, b, c].map(({ rank, points, wins }) => [rank, points, wins])).toEqual([
    [1, 5, 3],
    [1, 5, 3],
    [3, 0, 0],
  ]);
  expect(headToHead(a, b)).toEqual({ ahead: 1, level: 1, behind: 1 });
  expect(headToHead(c, b)).toEqual({ ahead: 0, level: 0, behind: 1 });
});

test.each([
  ['today still to play', [won(3), won(3), won(3)], '2026-12-30', 3],
  ['yesterday missed', [won(3), won(3), won(3)], '2026-12-31', 0],
  ['lost today', [won(3), won(3), LOST], '2026-12-29', 0],
  ['a day filled in late', [won(3), won(3, { late: true }), won(3)], '2026-12-29', 1],
  ['as a past week ended', Array(10).fill(won(3)), '2027-02-01', 8],
])('a streak with %s', (_, scores, today, length) =>
  expect(streakOf(from('2026-12-27', scores), WEEK, today).length).toBe(length),
);

test('a week that is too long loses the moves of its oldest days, and no outcome', () => {
  const text = writeWeek(messageOf({ kind: 'daily', id: 'four' }, Array(8).fill(FOUR)), 160);
  const hasMoves = readMessage(text).results.map(({ sealed }) => Number(Boolean(sealed)));
  expect(text.length).toBeLessThanOrEqual(160);
  expect(hasMoves.join('')).toMatch(/^(?=.{8}$)0+1+$/);
  expect(
    readMessage(writeWeek(messageOf({ kind: 'daily', id: 'four' }, [FOUR]), 10)).results[0].sealed,
  ).toBeDefined();
});
