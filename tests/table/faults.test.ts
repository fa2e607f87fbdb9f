// What the referee makes of each way that a request can fail.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { eitherReferee } from '../../web/table/referee.ts';

vi.mock('../../web/table/device-referee.ts', () => ({
  takeOverOnDevice: async ({ rules }) => (rules.source === 'random' ? {} : undefined),
  playOnDevice: async (_, action) => ({ by: 'device', action }),
}));

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const html = (status) => async () => new Response('<h1>Not us</h1>', { status });
const failure = (status, code) => async () => Response.json({ error: { code, message: 'Oh.' } }, { status });

function hang(_, { signal }) {
  const aborted = new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  vi.runOnlyPendingTimers();
  return aborted;
}

describe.each([
  ['a dropped connection', 'offline', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['a reply that is cut short', 'offline', async () => new Response('{"token":"x","game":{')],
  ['a request that hangs', 'hung', hang],
  ['a 500', 'server', failure(500, 'internal')],
  ['the worker’s 429', 'busy', failure(429, 'too-many-requests')],
  ['an HTML 429', 'quota', html(429)],
  ['a captive portal’s 200', 'offline', html(200)],
  ['a captive portal’s 511', 'offline', html(511)],
  ['someone else’s JSON', 'offline', async () => Response.json({ token: 'x' })],
])('under %s', (_, cause, fault) => {
  function guessIn(source) {
    vi.stubGlobal('fetch', fault);
    const referee = eitherReferee({ keepsPuzzles: () => false, playedLately: async () => [] });
    return referee.answer({ token: 'sealed', game: { rules: { source } } }, { guess: 'fjord' });
  }

  test(`a daily’s guess is left to be sent again, as ${cause}`, async () => {
    await expect(guessIn('daily')).rejects.toMatchObject({ holdup: { cause } });
  });

  test('a random game’s guess is answered by the device', async () => {
    expect(await guessIn('random')).toEqual({ by: 'device', action: { guess: 'fjord' } });
  });
});
