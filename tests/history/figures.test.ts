import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { daysInARow, gamesByDay } from '../../shared/history/days.ts';
import { figuresOf, winRate } from '../../shared/history/figures.ts';
import { countedOf } from '../../shared/history/summary.ts';
import { monthsUpTo, weeksOf } from '../../web/features/history/archive/months.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { gameOf } from '../coach/saved-games.ts';
import { SEED } from '../support/games.ts';
import { daily, dateOf, noon, record } from './records.ts';

const summariesOf = (games) => games.flatMap((game) => summaryOf(game) ?? []);
const figuresFor = (games) => figuresOf(countedOf(summariesOf(games)));

/** A letter for each day from the first: won, lost, left (`h`, half done), or `.` for not played. */
const days = (text) =>
  [...text].flatMap((sign, at) =>
    sign === '.' ? [] : daily(at + 1, { w: 'won', l: 'lost', h: 'left' }[sign]),
  );

describe('days in a row', () => {
  test.each([
    ['nothing played', '.', 0, 0],
    ['every day won', 'www', 3, 3],
    ['today still to play', 'ww.', 2, 2],
    ['today half played', 'wwh', 2, 2],
    ['today lost', 'wwl', 0, 2],
    ['yesterday missed', 'ww..', 0, 2],
    ['a day skipped', 'w.w', 1, 1],
    ['a day left unfinished', 'wwhw', 1, 2],
    ['a loss between', 'wwwlww', 2, 3],
  ])('%s', (_, text, current, best) => {
    expect(daysInARow(summariesOf(days(text)), text.length)).toMatchObject({ current, best });
  });

  test.each([
    [7, 10],
    [8, 8],
  ])('a gap that is won %i days after its date leaves a streak of %i', (delay, current) => {
    const games = [...days('w.wwwwwwww'), daily(2, 'won', { on: dateOf(2 + delay) })];
    expect(daysInARow(summariesOf(games), 10).current).toBe(current);
    expect(figuresFor(games)).toMatchObject({ played: 10, won: 10 });
  });

  test('a flight west over the date line, to a day already won, keeps the day ahead', () => {
    expect(daysInARow(summariesOf(days('www')), 2).current).toBe(3);
  });

  test.each([
    ['yesterday', 'www..', { day: 4, streak: 3 }],
    ['the oldest of two', 'ww.w.w', { day: 3, streak: 2 }],
    ['on its last day', 'w........', { day: 2, streak: 1 }],
    ['not once it is too late', 'w.........', undefined],
    ['not behind a loss', 'ww.lw', undefined],
    ['not today', 'ww.', undefined],
  ])('a missed day that can save the streak is pointed out: %s', (_, text, gap) => {
    expect(daysInARow(summariesOf(days(text)), text.length).gap).toEqual(gap);
  });
});

test('win, skip a day, win is 2 wins in a row', () => {
  expect(figuresFor(days('w.w')).winsInARow).toEqual({ current: 2, best: 2 });
});

test('wins in a row go by the order of play, not by the dailies’ dates', () => {
  const games = [...days('.ww'), daily(1, 'lost', { on: dateOf(4) })];
  expect(figuresFor(games).winsInARow).toEqual({ current: 0, best: 2 });
});

test.each([
  ['lost', 'won'],
  ['won', 'lost'],
])('of one daily %s on one device and then %s on another, the first counts', (first, second) => {
  const games = [
    daily(1, second, { id: 'a', at: noon(dateOf(1)) + 1 }),
    daily(1, first, { id: 'b' }),
    daily(1, 'left', { id: 'c' }),
  ];
  expect(figuresFor(games)).toMatchObject({ played: 1, won: first === 'won' ? 1 : 0 });
  expect(gamesByDay(summariesOf(games)).get(1).id).toBe('b');
});

test('the order in which records are read changes nothing, even between games that end together', () => {
  const games = [...days('wwlw.wwh'), daily(2, 'lost', { id: 'twin' }), daily(5, 'won', { on: dateOf(7) })];
  const results = (order) => [figuresFor(order), daysInARow(summariesOf(order), 8)];
  fc.assert(
    fc.property(fc.shuffledSubarray(games, { minLength: games.length }), (order) => {
      expect(results(order)).toEqual(results(games));
    }),
    { seed: SEED },
  );
});

test('a game with no move is not counted, nor listed', () => {
  expect(summaryOf(daily(1, 'untouched'))).toBeUndefined();
});

test('Hangman is measured in letters and misses', () => {
  const game = gameOf('yo-yo 2', ['z', 'y', 'q', 'o'], { mode: 'lives', budget: 9 });
  expect(summaryOf(record('a', game))).toMatchObject({ mode: 'lives', length: 4, spent: 2, outcome: 'won' });
});

test.each([
  [0, 3, 0],
  [2, 3, 67],
  [999, 1000, 99],
  [1, 1000, 1],
  [3, 3, 100],
])('%i wins in %i is %i%%', (won, played, rate) => {
  expect(winRate({ won, played })).toBe(rate);
});

test('the calendar has every month so far, and every day in its column', () => {
  expect(monthsUpTo('2026-11-30')).toEqual(['2026-12-01']);
  expect(monthsUpTo('2027-03-01')).toEqual(['2026-12-01', '2027-01-01', '2027-02-01', '2027-03-01']);
  expect(weeksOf('2027-02-01').map(([monday]) => monday.slice(8))).toEqual(['01', '08', '15', '22']);
  const leap = weeksOf('2028-02-01');
  expect(leap[0].slice(0, 2)).toEqual([undefined, '2028-02-01']);
  expect(leap.at(-1).slice(1, 3)).toEqual(['2028-02-29', undefined]);
});
