import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import { unstable_readConfig } from 'wrangler';
import { gameWorker } from '../support/isolates.ts';
import { failure, isolates, playThrough, useServer } from './support.ts';

const server = useServer();
const CAT = { mode: 'lives', secret: 'cat' };
const WORD = { mode: 'guess-the-word' };

test.each([
  ['length', WORD, 3, 12],
  ['turns', WORD, 1, 20],
  ['lives', CAT, 1, 12],
])('%s has its limits', async (option, deal, min, max) => {
  const start = (value) => server.post('/api/games', { ...deal, [option]: value });
  for (const value of [min, max]) expect((await start(value)).body.game.remaining).toBe(value);
  for (const value of [min - 1, max + 1])
    expect(await start(value)).toMatchObject(failure(400, 'bad-request'));
});

test('a secret and a guess have at most 80 characters', async () => {
  const [fits, over] = ['é'.repeat(80), 'é'.repeat(81)];
  const deal = (secret) => ({ mode: 'classic', secret });
  expect((await playThrough(server, deal(fits), [fits])).body.game.status).toBe('won');
  expect(await playThrough(server, deal(over))).toMatchObject(failure(422, 'secret-too-long'));
  expect(await playThrough(server, deal(fits), [over])).toMatchObject(failure(422, 'guess-too-long'));
});

test("the longest game's token is far below the limit on a body", async () => {
  const wide = (letters) => letters + '🙂'.repeat(80 - letters.length);
  const guesses = [...'abcdefghijklmnopqrstuvwxy', ...[...'abcde'].map((letter) => wide(`z${letter}`))];
  const moves = guesses.flatMap((guess) => [guess, { hint: 'count' }]);
  const { body } = await playThrough(
    server,
    { mode: 'classic', secret: wide('abcdefghijklmnopqrstuvwxyz') },
    moves,
  );
  expect(body.game).toMatchObject({ status: 'playing', remaining: 1 });
  expect(body.token.length).toBeLessThan(8 * 1024);
});

describe('a body has at most 64 KiB', () => {
  const padded = (size) => JSON.stringify(CAT).padEnd(size);
  const post = (to, body) => to.request('/api/games', { method: 'POST', body, duplex: 'half' });

  test.each([
    ['of a declared length', padded],
    ['sent in chunks', (size) => new Blob([padded(size)]).stream()],
  ])('%s', async (_, bodyOf) => {
    for (const to of [server, ...(await isolates(gameWorker()))]) {
      expect((await post(to, bodyOf(65_536))).status).toBe(200);
      expect(await post(to, bodyOf(65_537))).toMatchObject(failure(413, 'too-large'));
    }
  });

  test('whatever length it declares, and after a byte-order mark', async () => {
    const [{ url }] = await isolates(gameWorker());
    const headers = { 'transfer-encoding': 'chunked', 'content-length': '5' };
    const statusOf = (body) =>
      new Promise((resolve, reject) => {
        request(`${url}/api/games`, { method: 'POST', headers, agent: false }, (reply) =>
          resolve(reply.resume().statusCode),
        )
          .on('error', reject)
          .end(body);
      });
    expect([await statusOf(`\ufeff${padded(0)}`), await statusOf(padded(65_537))]).toEqual([200, 413]);
  });

  test('or 256 KiB, if it makes an own daily or holds a link', async () => {
    const daily = { mode: 'lives', start: '2020-01-01', entries: [{ secret: 'cat' }] };
    const [worker] = await isolates(gameWorker());
    const { link } = (await worker.post('/api/links', daily)).body;
    for (const [path, value] of [
      ['/api/links', daily],
      ['/api/games', { mode: 'lives', link }],
    ]) {
      const send = (size) =>
        worker.request(path, { method: 'POST', body: JSON.stringify(value).padEnd(size) });
      expect((await send(262_144)).status).toBe(200);
      expect(await send(262_145)).toMatchObject(failure(413, 'too-large'));
    }
  });

  test('and the launcher serves on after far more', async () => {
    for (let round = 0; round < 10; round++) {
      expect(await post(server, padded(5_000_000))).toMatchObject(failure(413, 'too-large'));
      expect((await post(server, padded(0))).status).toBe(200);
    }
  });
});

test('the rate limit is for each address, and says when to come back', async () => {
  const [{ name, simple }] = unstable_readConfig({ config: 'wrangler.toml' }).ratelimits;
  const [limited] = await isolates({
    ...gameWorker(),
    ratelimits: { [name]: { simple: { ...simple, limit: 3 } } },
  });
  const from = (address) =>
    limited.request('/api/games', {
      method: 'POST',
      headers: { 'cf-connecting-ip': address },
      body: JSON.stringify(CAT),
    });

  // A window may end in mid-test, but not twice.
  const replies = [];
  do replies.push(await from('192.0.2.1'));
  while (replies.at(-1).status === 200 && replies.length < 7);
  expect(replies.length).toBeGreaterThan(3);
  expect(replies.at(-1)).toMatchObject(failure(429, 'too-many-requests'));
  expect(replies.at(-1).headers.get('retry-after')).toBe(String(simple.period));
  expect((await from('192.0.2.2')).status).toBe(200);
});

test('a refusal carries its parameters only for a client that prefers them', async () => {
  const { token } = (await server.post('/api/games', WORD)).body;
  const refusal = async (headers) => {
    const init = { method: 'POST', headers: { 'content-type': 'application/json', ...headers } };
    const body = JSON.stringify({ token, guess: 'zzzzz' });
    return (await server.request('/api/guesses', { ...init, body })).body.error;
  };
  expect(await refusal({})).not.toHaveProperty('parameters');
  expect(JSON.stringify((await refusal({ prefer: 'parameters' })).parameters)).toMatch(/zzzzz/i);
});
