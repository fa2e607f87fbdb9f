import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CONTRACT } from '../../worker/contract.ts';
import { SEED } from '../support/games.ts';
import { EARLIER, requests } from './generate.ts';
import { LONG, undocumented, useServer } from './support.ts';

const COUNT = LONG ? 100_000 : 3000;
const BATCH = 1000;
const HANG_MS = 10_000;

const server = useServer();

/** Strings from recent replies, by the name of their field. */
const earlier = { token: ['none yet'] };

/** Links and tokens that half the requests take, so that what they reach does not hang on the order of replies. */
const fixed = { link: [], token: [] };

async function makeFixed() {
  const switches = { noHints: true, noGivingUp: true, smallLetters: true, anyGuess: true };
  const round = { mode: 'guess-the-word', entries: [{ secret: 'crane', clue: 'A bird' }], ...switches };
  for (const more of [{ sayAloud: true }, { start: '2020-01-01' }, { start: '2099-12-31' }])
    fixed.link.push((await server.post('/api/links', { ...round, ...more })).body.link);
  fixed.token.push((await server.post('/api/games', { mode: round.mode, link: fixed.link[0] })).body.token);
}

function withEarlier(name, value) {
  if (typeof value !== 'string' || !value.startsWith(EARLIER)) return value;
  const number = Number(value.slice(EARLIER.length));
  const known = (number % 2 ? earlier : fixed)[name] ?? earlier.token;
  return known[(number >> 1) % known.length];
}

function remember(body) {
  for (const [name, value] of Object.entries(body)) {
    if (typeof value === 'string') earlier[name] = [value, ...(earlier[name] ?? []).slice(0, 30)];
  }
}

function sendGenerated({ path, suffix, method, type, value, raw }) {
  const init = { method, headers: { 'content-type': type }, signal: AbortSignal.timeout(HANG_MS) };
  if (method !== 'GET')
    return server.request(path + suffix, { ...init, body: raw ?? JSON.stringify(value, withEarlier) });
  // Node and Cloudflare both refuse a long URL before the worker sees it.
  const fields = Object.entries(value ?? {}).slice(0, 5);
  const short = (field) => (typeof field === 'string' ? field : (JSON.stringify(field) ?? '')).slice(0, 200);
  const query = new URLSearchParams(fields.map(([name, field]) => [name, short(field)]));
  return server.request(`${path}${suffix}?${query}`, init);
}

test(`${COUNT} generated requests get documented replies, with no 5xx and no hang`, {
  timeout: 1_800_000,
}, async () => {
  await makeFixed();
  const seen = new Set();
  async function check(request) {
    const reply = await sendGenerated(request);
    const about = `${reply.status} for ${JSON.stringify(request).slice(0, 300)}`;
    expect(reply.status, about).toBeLessThan(500);
    expect(undocumented(request.path, reply), about).toBeUndefined();
    seen.add(`${request.path} ${reply.status}`);
    seen.add(reply.body.error?.code);
    if (reply.status !== 200) return;
    for (const name of request.raw ? [] : Object.keys(request.value))
      if (request.value[name]) seen.add(`${request.path} takes ${name}`);
    for (const name of Object.keys({ ...reply.body, ...reply.body.entries?.[0] }))
      seen.add(`${request.path} gives ${name}`);
    // Parsing drops any field that the schema does not name.
    expect(v.parse(CONTRACT[request.path].reply, reply.body), about).toEqual(reply.body);
    remember(reply.body);
  }

  for (let sent = 0; sent < COUNT; sent += BATCH) {
    const queue = fc.sample(requests, { seed: SEED + sent, numRuns: BATCH }).values();
    const sender = async () => {
      for (const request of queue) await check(request);
    };
    await Promise.all(Array.from({ length: 8 }, sender));
  }

  // The requests must get past validation too, or they test little.
  const wanted = Object.keys(CONTRACT).flatMap((path) =>
    [200, 400, 404, 405].map((status) => `${path} ${status}`),
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([...wanted, '/api/games 413', '/api/games 422', '/api/guesses 422']),
  );
  const options = ['noHints', 'noGivingUp', 'smallLetters', 'anyGuess', 'sayAloud', 'start'];
  const reached = [
    ...options.map((name) => `/api/links takes ${name}`),
    ...[...options, 'days', 'say'].map((name) => `/api/links/open gives ${name}`),
    'no-hints',
    'no-giving-up',
  ];
  expect(reached.filter((each) => !seen.has(each))).toEqual([]);
});
