import { expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, useApp } from '../support/browser.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  rowsOf,
  secretIn,
  stored,
  untilRemaining,
  untilSaid,
  untilStatus,
} from '../support/player.ts';
import { startServer, TEST_KEYS } from '../support/server.ts';

const app = useApp();
const DAILY = `/#/daily/guess-the-word/${FIRST_DAILY}`;

// tests/table/faults.test.ts has every kind of reply. These are the ones that the player is told of in other words.
const FAULTS = {
  'a lost reply': (route) => route.fetch().then(() => route.abort()),
  'a request that hangs': () => {},
  'a 500': (route) => route.fulfill({ status: 500, json: { error: { code: 'internal', message: 'Oh.' } } }),
  'an HTML 429': (route) => route.fulfill({ status: 429, contentType: 'text/html', body: '<h1>Not us</h1>' }),
  'a dropped connection': (route) => route.abort(),
};

async function visitWithClock(path) {
  const page = await (await app.profile()).newPage();
  await page.clock.install();
  await page.goto(path);
  return page;
}

/** Enters a word that meets the fault, as does every request after it. */
async function enterUnder(page, name, word) {
  await page.route('**/api/**', FAULTS[name]);
  const sent = page.waitForRequest('**/api/guesses');
  await enterWord(page, word);
  await sent;
  if (name === 'a request that hangs') await page.clock.fastForward(5000);
}

const movesOf = async (page) => {
  const [{ state }] = await stored(page);
  return (state.game ?? state).moves;
};

test.each([
  ['a lost reply', 'This game needs a connection'],
  ['a request that hangs', 'slow to answer'],
  ['a 500', 'The server has a fault'],
  ['an HTML 429', 'over its limit for today'],
])('under %s a daily says so, resends the guess by itself and counts it once', async (name, cause) => {
  const page = await visitWithClock(DAILY);
  await secretIn(page, app.server, `daily/guess-the-word/${FIRST_DAILY}`);
  await enterUnder(page, name, 'fjord');
  await untilSaid(page, cause);
  await eventually(() => page.getByRole('link', { name: 'Play a random game' }).count()).toBe(1);
  await page.unroute('**/api/**');
  await untilRemaining(page, 4);
  await untilSaid(page, 'fjord: F ');
  await eventually(() => movesOf(page)).toEqual([{ guess: 'fjord' }]);
});

test.each(['a dropped connection', 'a request that hangs'])(
  'under %s a random game carries on, with its clues unchanged',
  async (name) => {
    const page = await visitWithClock('/#/guess-the-word');
    // Never answers, so neither can end the game.
    await enterWord(page, 'soare');
    await untilRemaining(page, 4);
    const before = await rowsOf(page);
    await enterUnder(page, name, 'cwtch');
    await untilRemaining(page, 3);
    expect((await rowsOf(page)).slice(0, 1)).toEqual(before);
    await eventually(async () => (await stored(page))[0].state.secret).toBeDefined();
    await enterWord(page, (await stored(page))[0].state.secret);
    await untilStatus(page, 'won');
  },
);

test('a Hangman game is handed over within its category, when the whole network goes', async () => {
  const page = await app.visit('/#/classic', {
    settings: { deals: [{ mode: 'classic', category: 'starter' }] },
  });
  await untilRemaining(page, 6);
  await page.keyboard.type('z');
  await untilRemaining(page, 5);
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('Tools')),
  );
  await page.waitForLoadState('networkidle');
  const blanks = await page.locator('.blank').count();
  await page.context().setOffline(true);
  await page.keyboard.type('j');
  await untilRemaining(page, 4);
  await giveUp(page);
  expect(await page.textContent('dfn')).toHaveLength(blanks);
  expect(await page.textContent('h1')).toContain('Starter');
});

test('a guess survives its tab being killed while the worker thinks', async () => {
  const page = await app.visit(DAILY);
  await page.route('**/api/guesses', () => {});
  await enterWord(page, 'fjord');
  await eventually(async () => (await stored(page))[0]?.pending).toMatchObject([{ guess: 'fjord' }]);
  const next = await page.context().newPage();
  await page.close();
  await next.goto(DAILY);
  await untilRemaining(next, 4);
  await eventually(() => movesOf(next)).toEqual([{ guess: 'fjord' }]);
});

test('a daily goes on after the server has lost its token key', async () => {
  const first = await startServer();
  const page = await app.visit(first.url + DAILY);
  await enterWord(page, 'fjord');
  await untilRemaining(page, 4);
  await first.stop();
  const second = await startServer({
    port: first.port,
    bindings: { ...TEST_KEYS, TOKEN_KEYS: 'another-key-'.repeat(3) },
  });
  try {
    await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', FIRST_DAILY));
    await untilStatus(page, 'won');
    await untilRemaining(page, 3);
  } finally {
    await second.stop();
  }
});

test('it plays over plain http, where secure-context APIs are missing', async () => {
  const context = await app.profile({ serviceWorkers: 'allow' });
  // The name is never looked up: each request is answered from the loopback server.
  const lan = 'http://classroom.test';
  await context.route(`${lan}/**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(lan, app.server.url) }),
    }),
  );
  const page = await context.newPage();
  await page.goto(lan + DAILY);
  expect(
    await page.evaluate(() => [isSecureContext, typeof crypto.subtle, typeof crypto.randomUUID]),
  ).toEqual([false, 'undefined', 'undefined']);
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', FIRST_DAILY));
  await untilStatus(page, 'won');
  await page.getByRole('link', { name: 'Review' }).waitFor();
  await page.reload();
  await untilStatus(page, 'won');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
});

test('the app calls nobody else, and its pages and assets carry their headers', async () => {
  const page = await (await app.profile()).newPage();
  const replies = [];
  page.on('response', (reply) => replies.push(reply));
  await page.goto(DAILY);
  await giveUp(page);
  await page.waitForLoadState('networkidle');
  expect(new Set(replies.map((reply) => new URL(reply.url()).origin))).toEqual(new Set([app.server.url]));

  const headers = replies[0].headers();
  expect(headers['content-security-policy']).toMatch(/script-src 'self' [^;]*'sha256-/);
  // The scanner of QR codes is WebAssembly.
  expect(headers['content-security-policy'].match(/[\w-]*unsafe[\w-]*/g)).toEqual(['wasm-unsafe-eval']);
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
  expect(headers['cache-control']).not.toContain('immutable');
  const asset = replies.find((reply) => reply.url().includes('/assets/'));
  expect(asset.headers()['cache-control']).toBe('public, max-age=31536000, immutable');
});
