import { putRecords } from '../support/database.ts';

export const gameOf = (secret, moves, rules = {}) => ({
  rules: { mode: 'guess-the-word', source: 'random', budget: 5, ...rules },
  secret,
  moves: moves.map((move) => (typeof move === 'string' ? { guess: move } : move)),
});

export const GIVE_UP = { giveUp: true };

/** Puts a finished game into the log of a page that shows the app, and gives the address of its review. */
export async function saveFinished(page, state) {
  await page.waitForSelector('[data-remaining]');
  const finished = { at: 2, on: '2026-12-01' };
  const record = { version: 1, id: 'reviewed', startedAt: 1, finished, state, pending: [], revision: 1 };
  await putRecords(page, 'games', [record]);
  return `/#/review/${record.id}`;
}
