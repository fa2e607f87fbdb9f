import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { originOf } from '../../shared/history/origin.ts';
import { countedOf } from '../../shared/history/summary.ts';
import { mergeGames } from '../../web/features/backup/merge.ts';
import { readGame } from '../../web/storage/read-game.ts';
import { isUntouched, movesOf, standing } from '../../web/storage/saved-game.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { GIVE_UP, gameOf } from '../coach/saved-games.ts';
import { SEED } from '../support/games.ts';
import { dateOf, record } from './records.ts';

const game = (moves, rest, id = 'a') => record(id, gameOf('crane', moves), { at: 70_000, ...rest });

const DAILY = `daily/guess-the-word/${dateOf(1)}`;
const daily = (moves, rest, id) =>
  record(id, gameOf('crane', moves, { source: 'daily', date: dateOf(1) }), {
    at: 70_000,
    ...rest,
    slot: DAILY,
  });

const waiting = (...guesses) => ({ pending: guesses.map((guess) => ({ guess })) });

/** The log after an import, and what is reported. `unreadable` are the ids of its other records. */
function merge(before, games, unreadable = []) {
  const trail = { arrived: new Set(), clashes: new Map() };
  const ids = [...before.map(({ id }) => id), ...unreadable];
  const { writes, removals, added } = mergeGames(before, ids, games, trail);
  const log = [...new Map([...before, ...writes].map((each) => [each.id, each])).values()]
    .filter(({ id }) => !removals.includes(id))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return { log, added, clashes: [...trail.clashes.values()] };
}

const asCopy = (saved) => ({ ...saved, id: expect.stringMatching(/^a~\d+$/) });

const ONE = game(['slate']);
const TWO = game(['slate', 'react']);
const OTHER = game(['slate', 'about']);
const WON = game(['slate', 'crane']);
const LOST = game(['slate', GIVE_UP], { at: 80_000 });

test.each([
  ['further along', TWO, ONE],
  ['finished', WON, ONE],
  ['with a move waiting', game(['slate'], waiting('react')), ONE],
  ['whose waiting move was answered', TWO, game(['slate'], waiting('react'))],
  [
    'whose waiting hint was answered',
    game(['slate', { hint: 'definition' }]),
    game(['slate'], { pending: [{ hint: 'definition' }] }),
  ],
])('a game %s replaces the copy behind it, never the reverse', (_, ahead, behind) => {
  expect(merge([behind], [ahead])).toMatchObject({ log: [ahead], added: 1 });
  expect(merge([ahead], [behind])).toEqual({ log: [ahead], added: 0, clashes: [] });
});

test.each([
  ['other guesses', TWO, OTHER],
  ['another waiting guess', TWO, game(['slate'], waiting('about'))],
  ['an ending in fewer moves', TWO, game(['crane'])],
  ['another ending', WON, LOST],
])('a copy with %s is kept too', (_, ours, theirs) => {
  expect(merge([ours], [theirs]).log).toEqual([ours, asCopy(theirs)]);
});

test('the same board under another token is nothing new', () => {
  const sealed = (token) => ({ ...TWO, state: { token, game: boardOf(TWO.state) } });
  expect([merge([sealed('x')], [sealed('y')]).added, merge([sealed('y')], [sealed('x')]).added]).toEqual([
    0, 0,
  ]);
});

test('the same ending is kept once, with its earliest time and all that either copy has gained', () => {
  const shared = { ...WON, slot: 'c/link', unknown: 1 };
  const mended = { ...WON, finished: { ...WON.finished, at: 9000 }, scores: { skill: 80 } };
  const both = { log: [{ ...shared, ...mended }], added: 1, clashes: [] };
  expect([merge([shared], [mended]), merge([mended], [shared])]).toEqual([both, both]);
});

test('a copy of a game that was finished elsewhere leaves its mode’s slot', () => {
  const { log } = merge([{ ...TWO, slot: 'guess-the-word' }], [WON]);
  expect(log).toEqual([TWO, asCopy(WON)]);
});

test('a backup restores a game beside its damaged record, once', () => {
  const { log } = merge([], [WON], ['a']);
  expect(log).toEqual([asCopy(WON)]);
  expect(merge(log, [WON], ['a'])).toMatchObject({ log, added: 0 });
});

test.each([
  ['one that is only further along', [ONE], [TWO], []],
  ['one that was finished elsewhere', [ONE], [WON], ['finished-elsewhere']],
  ['one that was finished elsewhere, in two ways', [ONE], [WON, LOST], ['finished-elsewhere']],
  ['one that was finished on both', [LOST], [WON], ['finished-twice']],
  ['one that is further along here', [TWO], [game(['about'])], ['ours-opens']],
  ['one that is further along there', [game(['about'])], [TWO], ['theirs-opens']],
  ['one that is finished here', [WON], [TWO], ['ours-opens']],
  ['copies that all came in the import', [], [TWO, OTHER, WON, LOST], []],
  ['a daily begun apart', [daily(['slate'], {}, 'a')], [daily(['crane'], {}, 'b')], ['finished-elsewhere']],
  ['a daily that was only looked at', [daily([], {}, 'a')], [daily(['crane'], {}, 'b')], []],
])('the report on %s', (_, ours, theirs, clashes) => {
  expect(merge(ours, theirs).clashes).toEqual(clashes);
});

describe('three devices that swap histories in any order agree, and lose no answered guess', () => {
  const WORDS = ['slate', 'react', 'about'];
  const play = fc.record({
    moves: fc.shuffledSubarray(WORDS, { maxLength: 2 }),
    end: fc.constantFrom([], [], ['crane'], [GIVE_UP]),
    pending: fc.shuffledSubarray(WORDS, { maxLength: 2 }),
    at: fc.integer({ min: 70_000, max: 70_002 }),
    gained: fc.constantFrom({}, { scores: { skill: 1 } }, { scores: { skill: 2 } }),
    link: fc.constantFrom(undefined, 'c/x', 'c/y'),
  });
  const made = (make, id, { moves, end, pending, at, gained, link }) =>
    make(
      ['pilot', ...moves, ...end],
      end.length
        ? { at, startedAt: 0, ...gained, slot: link }
        : { at, startedAt: 0, ...waiting(...pending), slot: 'guess-the-word' },
      id,
    );
  const swaps = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 8 });
  const AROUND = [
    [1, 0],
    [2, 0],
    [0, 1],
    [0, 2],
  ];

  const withoutId = ({ id, ...rest }) => ({ ...rest, id: originOf({ id }) });
  const line = (saved) => JSON.stringify(movesOf(saved)).slice(0, -1);
  function seen(log) {
    const { state, pending } = standing(log);
    const text = (saved) =>
      JSON.stringify(
        Object.entries(withoutId(saved))
          .filter(([, value]) => value)
          .sort(),
      );
    return {
      state,
      pending: pending.map(({ guess }) => guess),
      counted: countedOf(log.map(summaryOf)).map(withoutId),
      records: log.map(text).sort(),
    };
  }

  test.each([
    ['a game exported half-way', (each) => made(game, 'a', each)],
    ['a daily exported half-way', (each) => made(daily, 'a', each)],
    ['a daily begun separately', (each, device) => made(daily, 'abc'[device], each)],
    ['a daily begun on two of them', (each, device) => made(daily, 'aab'[device], each)],
  ])('%s', (_, make) => {
    function after(start, order) {
      const logs = start.map((saved) => [saved]);
      for (const [from, to] of [...order, ...AROUND]) {
        const exported = logs[from].filter((saved) => !isUntouched(saved));
        const { log } = merge(logs[to], exported);
        expect(merge(log, exported)).toEqual({ log, added: 0, clashes: [] });
        logs[to] = log;
      }
      return logs;
    }
    fc.assert(
      fc.property(fc.tuple(play, play, play), swaps, (plays, order) => {
        const start = plays.map(make);
        const [expected] = after(start, []);
        expect(seen(expected).counted.length).toBe(start.some(({ finished }) => finished) ? 1 : 0);
        for (const log of after(start, order)) {
          expect(seen(log)).toEqual(seen(expected));
          expect(log.map(readGame)).toEqual(log);
          for (const saved of start)
            expect(log.some((kept) => line(kept).startsWith(line(saved)))).toBe(true);
        }
      }),
      { seed: SEED, numRuns: 300 },
    );
  });
});
