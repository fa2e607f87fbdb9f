import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { packOf } from '../../web/lib/packs.ts';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import { asInstalled, clearHttpCache, lastingProfile } from '../support/installed.ts';
import { lexicon } from '../support/lexicon.ts';
import { dailyAnswer, enterWord, secretIn, stored, untilSaid, untilStatus } from '../support/player.ts';
import { startServer } from '../support/server.ts';
import { keptFiles } from '../support/sizes.ts';

const app = useApp();

/** A server that the test can stop, and a profile that has been to it once. */
async function visitOnce({ installed = false } = {}) {
  const server = await stoppableServer();
  const profile = await app.profile({ baseURL: server.url, serviceWorkers: 'allow' });
  const requests = [];
  profile.on('request', (request) => requests.push(new URL(request.url()).pathname));
  const page = await profile.newPage();
  if (installed) await asInstalled(page);
  await firstVisit(page);
  return { server, profile, page, requests };
}

async function stoppableServer() {
  const server = await startServer();
  let stopping;
  const stop = () => {
    stopping ??= server.stop();
    return stopping;
  };
  onTestFinished(stop);
  return { ...server, stop };
}

async function firstVisit(page) {
  await page.goto('/');
  await untilInstalled(page);
  await clearHttpCache(page);
}

test('in a new browser with the server stopped, a length never played is won, with its definition', async () => {
  const server = await stoppableServer();
  const startBrowser = lastingProfile(server.url);
  await firstVisit(await startBrowser());
  await server.stop();

  const page = await startBrowser();
  await page.goto('/?from=chat#/guess-the-word');
  await page.getByRole('button', { name: 'Options' }).click();
  await page.getByRole('radio', { name: '11', exact: true }).check();
  await eventually(async () => (await stored(page)).map(({ state }) => state?.secret?.length)).toContain(11);
  await page.keyboard.press('Escape');
  const secret = await secretIn(page, server, 'guess-the-word');
  await enterWord(page, secret);
  await untilStatus(page, 'won');
  const { definition } = (await lexicon.answers(11)).find(({ text }) => text === secret);
  await eventually(() => page.textContent('.entry')).toBe(`${secret} ${definition}`);
});

test('with the server stopped, every screen opens from a cold start', async () => {
  const { server, profile, page: first } = await visitOnce();
  await first.close();
  await server.stop();

  const screens = [...readFileSync('web/app/screens.tsx', 'utf8').matchAll(/^ {2}'?([\w-]+)'?: /gm)];
  const { shortcuts } = JSON.parse(readFileSync('dist/web/manifest.webmanifest', 'utf8'));
  expect(screens.map(([, name]) => name)).toContain('settings');
  const failed = [];
  const page = await profile.newPage();
  page.on('requestfailed', (request) => request.url().includes('/assets/') && failed.push(request.url()));
  for (const address of [...screens.map(([, name]) => `/#/${name}`), ...shortcuts.map(({ url }) => url)]) {
    await page.goto(address);
    await page.waitForSelector('main h1');
    expect(await page.textContent('main'), address).not.toContain('There is no such page');
  }
  expect(failed).toEqual([]);

  const missing = await page.evaluate(
    async (files) => {
      const replies = await Promise.all(files.map((file) => fetch(file).catch(() => ({}))));
      return files.filter((_, at) => !replies[at].ok);
    },
    keptFiles().filter((file) => [undefined, 'words-en'].includes(packOf(file))),
  );
  expect(missing).toEqual([]);
});

test('an installed app plays dailies that it never opened, even after a tab has shared its storage', async () => {
  const { server, profile, page: first } = await visitOnce({ installed: true });
  const [word, phrase] = await Promise.all(
    ['guess-the-word', 'classic'].map((mode) => dailyAnswer(server, mode, FIRST_DAILY)),
  );
  await eventually(async () => (await stored(first, 'dailies')).length).toBeGreaterThan(1);
  await first.close();
  await server.stop();

  const tab = await profile.newPage();
  await tab.goto('/#/settings');
  // Background work has begun once the tab says that it is in use.
  await eventually(async () => {
    await tab.keyboard.press('Shift');
    return tab.evaluate(async () => (await navigator.locks.query()).held.length);
  }).toBe(1);
  await tab.close();

  const page = await profile.newPage();
  await asInstalled(page);
  await page.goto(`/#/daily/guess-the-word/${FIRST_DAILY}`);
  await untilStatus(page, 'playing');
  await enterWord(page, word);
  await untilStatus(page, 'won');
  await page.goto(`/#/daily/classic/${FIRST_DAILY}`);
  await page.getByLabel('Try the whole answer').fill(phrase);
  await page.keyboard.press('Enter');
  await untilSaid(page, 'Congratulations');
});

test('a browser tab never asks for the dailies, so offline it says that one needs a connection', async () => {
  const { server, page, requests } = await visitOnce();
  await server.stop();
  await page.goto(`/#/daily/classic/${FIRST_DAILY}`);
  await untilSaid(page, 'This game needs a connection');
  expect(requests).toContain('/api/games');
  expect(requests).not.toContain('/api/dailies');
  expect(await stored(page, 'dailies')).toEqual([]);
});
