import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { guessesOf } from '../../shared/game/game.ts';
import { countedOf } from '../../shared/history/summary.ts';
import { readGame } from '../../web/storage/read-game.ts';
import { movesOf } from '../../web/storage/saved-game.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { SEED } from '../support/games.ts';
import { newWorld, secretOf, storedGames } from './world.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] }));
afterEach(() => vi.useRealTimers());

const date = '2026-12-01';
const STARTS = {
  'a daily': { slot: { of: 'daily', series: 'classic', date }, deal: { mode: 'classic', date } },
  'a random game': { slot: { of: 'mode', mode: 'classic' }, deal: { mode: 'classic' } },
};
/** All are misses, and fewer than the lives. */
const LETTERS = 'abcdefghijklmnop';

const stepsOf = (weights) =>
  fc.array(
    fc.record({
      what: fc.oneof(
        ...Object.entries(weights).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })),
      ),
      which: fc.noBias(fc.nat(5)),
    }),
    { minLength: 30, maxLength: 70 },
  );
const USUAL = { move: 8, arrive: 20, fail: 5, hear: 3, wait: 2, restart: 1 };

/** Gives the guesses that were accepted. One is `atRisk` if its tab died before it could be written. */
async function run(world, steps) {
  const accepted = [];
  for (const { what, which } of steps) {
    const tab = world.tabs[which % 2];
    const { table } = tab;
    const guess = LETTERS[accepted.length];
    if (what === 'move' && guess && table.loaded.value && table.act({ guess }))
      accepted.push({ guess, tab, secret: secretOf(table.saved.value) });
    if (what === 'giveUp' && table.loaded.value) table.act({ giveUp: true });
    if (what === 'arrive' || what === 'fail') await world.land(which, what === 'arrive');
    if (what === 'hear') tab.tables.refresh();
    if (what === 'wait') vi.advanceTimersByTime(8000);
    if (what === 'restart') {
      const written = JSON.stringify(await storedGames());
      for (const move of accepted)
        move.atRisk ||= move.tab === tab && !written.includes(`"guess":"${move.guess}"`);
      world.restart(which % 2);
    }
    await world.rest();
  }
  await world.heal();
  return accepted;
}

const allActions = (game) => guessesOf([...movesOf(game), ...game.pending]);

describe.each(Object.entries(STARTS))(
  '%s, through lost replies, failed writes, restarts and two tabs',
  (_, start) => {
    test('no accepted move is lost or doubled, or made against another secret', async () => {
      let moves = 0;
      await fc.assert(
        fc.asyncProperty(stepsOf(USUAL), async (steps) => {
          const world = await newWorld(start);
          const accepted = await run(world, steps);
          const games = await storedGames();
          expect(games.map(readGame)).toEqual(games);
          for (const { guess, secret, atRisk } of accepted) {
            const kept = games.flatMap((game) =>
              allActions(game).flatMap((each) => (each === guess ? secretOf(game) : [])),
            );
            if (!atRisk || kept.length > 0) expect(kept, guess).toEqual([secret]);
          }
          for (const { table } of world.tabs) {
            expect(games).toContainEqual(table.saved.value);
            expect(table.saved.value.pending).toEqual([]);
          }
          moves += accepted.length;
        }),
        { seed: SEED, numRuns: 100, endOnFailure: true },
      );
      expect(moves).toBeGreaterThan(150);
    });

    test('an ending that a tab has shown is kept, and each puzzle counts once', async () => {
      let endings = 0;
      await fc.assert(
        fc.asyncProperty(stepsOf({ ...USUAL, giveUp: 3, restart: 0 }), async (steps) => {
          const world = await newWorld(start);
          const shown = [];
          for (const { table } of world.tabs)
            table.saved.subscribe((game) => game.finished && shown.push(game));
          await run(world, steps);
          const games = await storedGames();
          for (const { state } of shown) expect(games.map((game) => game.state)).toContainEqual(state);
          const counted = countedOf(games.flatMap((game) => summaryOf(game) ?? []));
          expect(counted.map(({ answer }) => answer).sort()).toEqual(
            [...new Set(shown.map(secretOf))].sort(),
          );
          endings += counted.length;
        }),
        { seed: SEED, numRuns: 100, endOnFailure: true },
      );
      expect(endings).toBeGreaterThan(30);
    });
  },
);
