import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { openGate } from '../../launcher/gate.ts';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import { clearHttpCache } from '../support/installed.ts';
import { enterWord, giveUp, untilRemaining, untilStatus } from '../support/player.ts';
import { startServer } from '../support/server.ts';

const app = useApp();
const [OLD, NEW] = ['Last Word', 'Next Word'];
const HOUR = 3_600_000;
const dist = mkdtempSync(join(tmpdir(), 'last-word-next-'));
let nextServer;
let site;
let profile;

beforeAll(async () => {
  const build = ['build', '-c', 'tests/support/next-version.config.ts', '--outDir', join(dist, 'web')];
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  cpSync('dist/worker', join(dist, 'worker'), { recursive: true });
  nextServer = await startServer({ dist });
});
afterAll(async () => {
  await nextServer?.stop();
  rmSync(dist, { recursive: true });
});

beforeEach(async () => {
  site = await openGate(async () => new URL(app.server.url), '127.0.0.1', 0);
  profile = await app.profile({ baseURL: `http://127.0.0.1:${site.port}`, serviceWorkers: 'allow' });
});
afterEach(() => site.close());

/** The same address now serves another build, and the files of the last one are gone. */
async function deploy(server = nextServer) {
  site.close();
  site = await openGate(async () => new URL(server.url), '127.0.0.1', site.port);
}

/** A tab whose background work has begun. */
async function openTab(path) {
  const page = await profile.newPage();
  await page.addInitScript(() => {
    const { register } = navigator.serviceWorker;
    window.registered = new Promise((resolve) => {
      navigator.serviceWorker.register = (...args) =>
        register.apply(navigator.serviceWorker, args).finally(resolve);
    });
  });
  await page.goto(path);
  await page.evaluate(() => registered);
  await untilInstalled(page);
  return page;
}

const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

const versionOf = (page) => page.textContent('.wordmark');
const untilVersion = (page, name) =>
  page.locator('.wordmark', { hasText: name }).waitFor({ timeout: 30_000 });
const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** The player comes back to the tab, which finds and downloads the new version. */
async function findUpdate(page) {
  await deploy();
  await setHidden(page, false);
  await expect.poll(() => isWaiting(page), { timeout: 30_000 }).toBe(true);
}

/** Gives each tab longer than it waits for quiet, and checks that none told the new version to take over. */
async function expectHeldBack(...pages) {
  const chance = async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    let told = false;
    waiting.postMessage = () => {
      told = true;
    };
    dispatchEvent(new Event('focus'));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    delete waiting.postMessage;
    return told;
  };
  const states = pages.map(async (page) => [await page.evaluate(chance), await versionOf(page)]);
  expect(await Promise.all(states)).toEqual(pages.map(() => [false, OLD]));
}

async function beginGame() {
  const page = await openTab('/#/guess-the-word');
  // Never an answer, so it cannot end the game.
  await enterWord(page, 'soare');
  await untilRemaining(page, 4);
  return page;
}

test('a game in one tab holds back every tab, through its ending, until the next game', async () => {
  const playing = await beginGame();
  const resting = await openTab('/#/classic');
  await findUpdate(resting);
  await expectHeldBack(resting, playing);

  await giveUp(playing);
  await playing.getByRole('button', { name: 'Share' }).click();
  await playing.getByRole('button', { name: 'Close' }).click();
  await expectHeldBack(resting, playing);

  await playing.getByRole('button', { name: 'Play again' }).click();
  for (const page of [playing, resting]) await untilVersion(page, NEW);
  await untilStatus(resting, 'playing');
});

test('a long-lived tab finds one update after another, and fetches no words again', async () => {
  await profile.clock.install();
  const page = await openTab('/#/guess-the-word');
  await clearHttpCache(page);
  const fetched = [];
  profile.on('request', (request) => request.serviceWorker() && fetched.push(request.url()));
  await deploy();
  await profile.clock.fastForward(HOUR);
  await untilVersion(page, NEW);
  expect(fetched.join()).toMatch(/assets\/screens-/);
  expect(fetched.join()).not.toMatch(/assets\/\w+\/(answers-|guesses-|categories)/);

  await page.evaluate(() => registered);
  await deploy(app.server);
  await setHidden(page, false);
  await untilVersion(page, OLD);
});

test('letters typed and a form begun are safe, and a tab that closes is out of the way', async () => {
  const typing = await openTab('/#/guess-the-word');
  await typing.keyboard.type('cra');
  await findUpdate(typing);
  await expectHeldBack(typing);

  const form = await openTab('/#/six-guesses');
  await form.getByLabel('Secret phrase').fill('Go St');
  await setHidden(form, true);
  await typing.close();
  const resting = await openTab('/#/classic');
  await expectHeldBack(resting, form);

  await form.close();
  // As when it comes to the front. The closed tab's lock may take a moment to go.
  await resting.evaluate(() => void setInterval(() => dispatchEvent(new Event('focus')), 100));
  await untilVersion(resting, NEW);
});

test('a game left unfinished does not hold the update back, and carries on afterwards', async () => {
  const page = await beginGame();
  const row = await page.locator('.row').first().getAttribute('aria-label');
  await findUpdate(page);
  await page.getByRole('link', { name: 'Today', exact: true }).click();
  await untilVersion(page, NEW);
  await page.getByRole('link', { name: /Guess the Word.*4 turns left/ }).click();
  await untilRemaining(page, 4);
  expect(await page.locator('.row').first().getAttribute('aria-label')).toBe(row);
});

test('a game in a forgotten tab gives way after a day', async () => {
  await profile.clock.install();
  const page = await beginGame();
  await findUpdate(page);
  await setHidden(page, true);
  await profile.clock.fastForward(23 * HOUR);
  await expectHeldBack(page);
  await profile.clock.fastForward(HOUR);
  await untilVersion(page, NEW);
  await untilRemaining(page, 4);
});

test('a tab that an update overtakes keeps its game and its files', async () => {
  const page = await beginGame();
  await findUpdate(page);
  await clearHttpCache(page);
  await page.evaluate(async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    waiting.postMessage({ type: 'SKIP_WAITING' });
  });
  await eventually(() =>
    page.evaluate(async () => {
      const { waiting, active } = await navigator.serviceWorker.ready;
      return !waiting && active.state;
    }),
  ).toBe('activated');

  await giveUp(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.waitForSelector('.page h1');
  expect(await versionOf(page)).toBe(OLD);
  await page.getByRole('link', { name: 'Settings' }).click();
  await untilVersion(page, NEW);
});
