import { expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { CONTRACT } from '../../worker/contract.ts';
import { gameWorker } from '../support/isolates.ts';
import { failure, isolates, LONG, playThrough, send } from './support.ts';

const [OLD, NEW, SHORT] = ['o'.repeat(32), 'n'.repeat(32), 's'.repeat(31)];
const CAT = { mode: 'lives', secret: 'cat' };
const BASE64URL = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];

test('rotating TOKEN_KEYS keeps games, links and dailies, and then lets the old key go', async () => {
  const workers = [OLD, `${NEW}, ${OLD}`, NEW].map((TOKEN_KEYS) =>
    gameWorker({ TOKEN_KEYS }, '2027-01-01T00:00Z'),
  );
  const [before, during, after] = await isolates(...workers);
  const old = (await playThrough(before, CAT, ['c'])).body.token;
  const resealed = (await send(during, old, 'a')).body.token;
  expect((await send(after, resealed, 't')).body.game.status).toBe('won');
  expect(await send(after, old, 'a')).toMatchObject(failure(400, 'bad-token'));
  expect(await send(before, resealed, 't')).toMatchObject(failure(400, 'bad-token'));

  const { link } = (await before.post('/api/links', { mode: 'lives', entries: [{ secret: 'cat' }] })).body;
  expect((await playThrough(during, { mode: 'lives', link }, ['a'])).body.game.mask).toBe('_A_');
  expect(await after.post('/api/links/open', { link })).toMatchObject(failure(400, 'bad-token'));

  const dailies = async (server) => (await server.request(`/api/dailies?from=${FIRST_DAILY}`)).body.dailies;
  expect(await dailies(before)).toHaveLength(64);
  expect(await dailies(after)).toEqual(await dailies(before));
});

test.each([
  [{ TOKEN_KEYS: undefined, DAILY_KEY: undefined }, 'needs TOKEN_KEYS and DAILY_KEY,'],
  [{ TOKEN_KEYS: SHORT }, 'needs TOKEN_KEYS,'],
  [{ TOKEN_KEYS: `${NEW},${SHORT}` }, 'needs TOKEN_KEYS,'],
  [{ TOKEN_KEYS: `,${NEW}` }, 'needs TOKEN_KEYS,'],
  [{ DAILY_KEY: SHORT.padEnd(40) }, 'needs DAILY_KEY,'],
  [{ DAYS_AHEAD: '-1' }, 'DAYS_AHEAD must be'],
  [{ DAYS_AHEAD: '1000' }, 'DAYS_AHEAD must be'],
])('with %j every route fails closed', async (bindings, problem) => {
  const [server] = await isolates(gameWorker(bindings));
  for (const [path, { method }] of Object.entries(CONTRACT)) {
    const reply = await server.request(path, { method });
    expect(reply).toMatchObject(failure(503, 'not-configured'));
    expect(reply.body.error.message).toContain(problem);
    expect(reply.body.error.message).not.toContain(SHORT);
  }
});

/** Each byte's eight single-bit changes or, in the long run, all 255 changes; then changes to the text. */
function* alterations(token) {
  const bytes = Buffer.from(token, 'base64url');
  const masks = LONG ? Array.from({ length: 255 }, (_, at) => at + 1) : [1, 2, 4, 8, 16, 32, 64, 128];
  for (const [at, byte] of bytes.entries()) {
    for (const mask of masks) yield Buffer.from(bytes.with(at, byte ^ mask)).toString('base64url');
  }
  for (let at = 0; at < token.length; at++) {
    const [head, tail] = [token.slice(0, at), token.slice(at + 1)];
    // A lax decoder takes + and / for - and _, skips spaces, and ignores the last character's spare bits.
    const others = [...'+/= é', ...(LONG || !tail ? BASE64URL : [])].filter((other) => other !== token[at]);
    yield* [head, head + tail, ...others.map((other) => head + other + tail)];
  }
  yield* ['=', '====', 'A', 'AAAA', '\n'].map((more) => token + more);
}

test('any change to a token is refused', { timeout: 600_000 }, async () => {
  const [server] = await isolates(gameWorker());
  const { token } = (await playThrough(server, CAT)).body;
  const queue = alterations(token);
  const outcomes = new Set();
  const sendAll = async () => {
    for (const altered of queue) {
      const { status, body } = await send(server, altered, 'a');
      outcomes.add(`${status} ${body.error?.code}`);
    }
  };
  await Promise.all(Array.from({ length: 8 }, sendAll));
  expect([...outcomes]).toEqual(['400 bad-token']);
  expect((await send(server, token, 'a')).status).toBe(200);
});
