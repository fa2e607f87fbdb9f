import { expect, test, vi } from 'vitest';
import { eitherReferee } from '../../web/table/referee.ts';

vi.mock('../../web/table/ask-worker.ts', () => ({ askWorker: async () => ({ by: 'worker' }) }));
vi.mock('../../web/table/device-referee.ts', () => ({
  takeOverOnDevice: async ({ rules }) => (rules.date === 'not kept' ? undefined : {}),
  playOnDevice: async () => ({ by: 'device' }),
}));

test.each([
  [true, { source: 'daily' }, 'device'],
  [true, { source: 'daily', date: 'not kept' }, 'worker'],
  [false, { source: 'daily' }, 'worker'],
  // Taking it over would change its word.
  [true, { source: 'random' }, 'worker'],
  [true, { source: 'chosen', date: '2026-12-01' }, 'worker'],
])('when keeping puzzles is %s, a sealed game with %j goes to the %s', async (keeps, rules, by) => {
  const referee = eitherReferee({ keepsPuzzles: () => keeps, playedLately: async () => [] });
  expect(await referee.answer({ token: 'sealed', game: { rules } }, { guess: 'a' })).toEqual({ by });
});
