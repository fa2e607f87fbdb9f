import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeGames } from '../../web/features/backup/merge.ts';
import { readGame } from '../../web/storage/read-game.ts';
import { GIVE_UP, gameOf } from '../coach/saved-games.ts';
import { SEED } from '../support/games.ts';
import { record } from './records.ts';

const game = (moves, rest, id = 'a') => record(id, gameOf('crane', moves), rest);

/** The log after an import. `unreadable` are the ids of its other records. */
function imported(log, games, unreadable = []) {
  const writes = mergeGames(log, [...log.map(({ id }) => id), ...unreadable], games);
  return [...new Map([...log, ...writes].map((each) => [each.id, each])).values()];
}

const ONE = game(['slate']);
const TWO = game(['slate', 'react']);
const WON = game(['crane']);

test.each([
  ['further along', TWO, ONE],
  ['finished, though in fewer moves', WON, TWO],
  ['with a move waiting', game(['slate'], { pending: [{ guess: 'react' }] }), ONE],
  ['with answered moves', TWO, game(['slate'], { pending: Array(3).fill({ guess: 'qqqqq' }) })],
])('a game %s replaces the same game less far along, never the reverse', (_, ahead, behind) => {
  const [merged, ...others] = imported([behind], [ahead]);
  expect(others).toEqual([]);
  expect(merged).toEqual(ahead);
  expect(imported([ahead], [behind])).toEqual([ahead]);
});

test('a game that was finished differently on two devices keeps both endings', () => {
  const lost = game([GIVE_UP], { at: 70_000 });
  expect(imported([WON], [lost])).toEqual([WON, { ...lost, id: 'a~70000' }]);
});

test('a backup restores a game beside its damaged record, once', () => {
  const log = imported([], [WON], ['a']);
  expect(log).toEqual([{ ...WON, id: `a~${WON.finished.at}` }]);
  expect(imported(log, [WON], ['a'])).toEqual(log);
});

test('devices that swap histories in any order lose no ending, double none and then agree', () => {
  const copy = (id) =>
    fc
      .tuple(fc.subarray(['slate', 'react']), fc.subarray(['crane']), fc.nat(2))
      .map(([moves, end, time]) => game(['about', ...moves, ...end], { at: 70_000 + time }, id));
  const device = fc.tuple(copy('a'), copy('b')).chain((games) => fc.subarray(games));
  const swaps = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 8 });
  const endings = (log) => log.flatMap(({ id, finished }) => (finished ? id[0] + finished.at : [])).sort();

  fc.assert(
    fc.property(fc.tuple(device, device, device), swaps, (start, order) => {
      const logs = [...start];
      for (const [from, to] of [...order, [1, 0], [2, 0], [0, 1], [0, 2]]) {
        logs[to] = imported(logs[to], logs[from]);
        expect(imported(logs[to], logs[from])).toEqual(logs[to]);
      }
      for (const log of logs) {
        expect(endings(log)).toEqual([...new Set(endings(start.flat()))]);
        expect(log.map(readGame)).toEqual(log);
      }
    }),
    { seed: SEED, numRuns: 300 },
  );
});
