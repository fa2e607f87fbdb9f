import { createCipheriv, createHash, randomBytes } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { gameWorker, startIsolates } from '../support/isolates.ts';
import { TEST_KEYS } from '../support/server.ts';
import { failure, isolates, playThrough, send, useServer } from './support.ts';

const server = useServer();

test.each([
  [{ mode: 'guess-the-word', date: FIRST_DAILY }, 'fuzzy'],
  [{ mode: 'classic', date: FIRST_DAILY }, 'q'],
  [{ mode: 'guess-the-word', secret: 'squirrel' }, 'notaries'],
  [{ mode: 'lives', category: 'starter' }, 'q'],
  [{ mode: 'pioneers' }, 'a'],
  [{ mode: 'six-guesses', secret: 'Go State' }, 't'],
])('no reply or token gives away the answer of %j in play', async (deal, guess) => {
  const [worker] = await isolates(gameWorker({}, '2027-01-01T00:00Z'));
  const replies = [await worker.post('/api/games', deal)];
  let { token } = replies[0].body;
  for (const move of [guess, guess, '4', { hint: 'count' }, { hint: 'definition' }, { hint: 'letter' }]) {
    replies.push(await send(worker, token, move));
    token = replies.at(-1).body.token ?? token;
  }
  const { answer } = (await send(worker, token, { giveUp: true })).body.game;
  for (const { headers, body } of replies) {
    const { token = '', ...rest } = body;
    const inToken = Buffer.from(token, 'base64url').toString('latin1');
    // Three letters turn up by chance in a token's noise; the secret's quotation marks do not.
    expect(inToken).not.toContain(`"${answer}"`);
    expect(JSON.stringify([[...headers], rest])).not.toMatch(new RegExp(`\\b${answer}\\b`, 'i'));
  }
});

test("a token's length is the same for any secret that gives the same board", async () => {
  for (let size = 1; size <= 6; size++) {
    const lengths = new Set();
    for (const letter of ['e', 'E', 'é', 'ę', 'ệ', 'e\u0301']) {
      for (const secret of [letter.repeat(size), letter.padEnd(letter.length + size - 1, 'a')]) {
        const { body } = await playThrough(server, { mode: 'classic', secret: `${secret} "🙂’` }, ['z']);
        lengths.add(body.token.length);
      }
    }
    expect(lengths.size).toBe(1);
  }
});

test('one game never gives the same token twice', async () => {
  const replies = Array.from({ length: 50 }, () => playThrough(server, { mode: 'classic', secret: 'cat' }));
  const nonces = (await Promise.all(replies)).map(({ body }) => body.token.slice(0, 17));
  expect(new Set(nonces).size).toBe(50);
});

/** Seals as docs/security.md describes, with none of the worker's code. */
function sealed(value, purpose = 'game') {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(
    'aes-256-gcm',
    createHash('sha256').update(TEST_KEYS.TOKEN_KEYS).digest(),
    nonce,
  );
  cipher.setAAD(Buffer.from(`last-word 1 ${purpose}`));
  const text = JSON.stringify(value).padEnd(301);
  return Buffer.concat([
    Buffer.of(1),
    nonce,
    cipher.update(text),
    cipher.final(),
    cipher.getAuthTag(),
  ]).toString('base64url');
}

const GAME = { rules: { mode: 'classic', source: 'chosen', budget: 6 }, secret: 'squirrel', moves: [] };

test('a token is AES-256-GCM, and opens only for its own purpose', async () => {
  expect((await send(server, sealed(GAME), 'r')).body.game.mask).toBe('____RR__');
  expect(await send(server, sealed(GAME, 'link'), 'r')).toMatchObject(failure(400, 'bad-token'));
});

test('nothing is logged but the place of a fault', async () => {
  const { isolates, log, stop } = await startIsolates([gameWorker()]);
  onTestFinished(stop);
  const [worker] = isolates;
  const { token } = (await playThrough(worker, { mode: 'classic', secret: 'squirrel' }, ['r'])).body;
  for (const [sent, guess] of [
    [token, '4'],
    [token, {}],
    [token.slice(4), 'a'],
  ])
    await send(worker, sent, guess);
  // Only a token that the worker never sealed can make it fail, and V8's message quotes the value.
  const broken = sealed({ ...GAME, moves: ['squirrel'] });
  const reply = await send(worker, broken, 'a');
  expect(reply).toMatchObject(failure(500, 'internal'));
  await expect.poll(log).toMatch(/^TypeError\s+(at .*\s+)+$/);
  expect(log() + reply.body.error.message).not.toContain('squirrel');
});
