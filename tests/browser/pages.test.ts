// Each language's page, and what is kept of each for play without a connection.
import { expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { packOf } from '../../web/lib/packs.ts';
import { pagePath } from '../../web/lib/page-path.ts';
import { eventually, untilInstalled, useApp, violations } from '../support/browser.ts';
import { clearHttpCache } from '../support/installed.ts';
import { stored, untilStatus } from '../support/player.ts';
import { startServer } from '../support/server.ts';

const app = useApp();
const KEEPS = { serviceWorkers: 'allow' };

const languageOf = (page) => page.getAttribute('html', 'lang');

const keptPacks = async (page) => {
  const paths = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname.slice(1));
  });
  return [...new Set(paths.flatMap((path) => packOf(path) ?? []))].sort();
};

test.each(WORD_LANGUAGES)(
  'the page of %s is its Daily Word, ready to type from one download',
  async (code) => {
    const page = await (await app.profile({ viewport: { width: 320, height: 568 } })).newPage();
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/{assets,api}/**', (route) => held.then(() => route.continue()));
    await page.goto(pagePath(code));
    await untilStatus(page, 'playing');
    await page.keyboard.type('ab');
    await eventually(() => page.locator('.typed').count()).toBe(2);
    release();
    await eventually(async () => (await stored(page))[0]?.state?.game.rules.source).toBe('daily');
    expect((await stored(page))[0].deal.language ?? 'en').toBe(code);
    expect(await languageOf(page)).toBe(code);
    expect(await violations(page)).toEqual([]);
    expect(await page.$eval('main', (main) => main.scrollWidth)).toBe(320);
  },
);

test('`/` offers the browser’s language and switches only when asked, for good', async () => {
  const page = await app.visit('/', { locale: 'es-MX' });
  const offer = page.getByRole('link', { name: 'Jugar en español' });
  await offer.waitFor();
  expect(await languageOf(page)).toBe('en');
  await offer.click();
  await page.waitForURL('**/es/');
  await page.goto('/#/archive');
  await page.waitForURL('**/es/#/archive');
});

test('an offer that was turned down is not made again', async () => {
  const page = await app.visit('/', { locale: 'es-MX' });
  await page.getByRole('button', { name: 'Close' }).click();
  await page.reload();
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('background')),
  );
  await page.waitForLoadState('networkidle');
  expect(await page.getByText('Jugar en español').count()).toBe(0);
});

test('the interface changes and the words stay as they were', async () => {
  const page = await app.visit('/#/settings');
  await page.getByLabel('Menus and messages').selectOption('es');
  await page.waitForURL('**/es/#/settings');
  expect(
    await page.locator('select').evaluateAll((all) => all.slice(0, 2).map(({ value }) => value)),
  ).toEqual(['es', 'en']);
});

test('only the languages in use are kept, and they play with the server stopped', async () => {
  const server = await startServer();
  const page = await app.visit(`${server.url}/es/#/settings`, KEEPS);
  try {
    await untilInstalled(page);
    expect(await keptPacks(page)).toEqual(['page-es', 'words-es']);
    await page.locator('select').nth(1).selectOption('fr');
    const states = () => page.locator('.offline-languages dd').allTextContents();
    await eventually(async () => (await states()).filter(Boolean)).toHaveLength(2);
    expect(new Set(await states()).size).toBe(1);
    expect(await keptPacks(page)).toEqual(['page-es', 'words-es', 'words-fr']);
  } finally {
    await server.stop();
  }
  await clearHttpCache(page);
  await page.goto('about:blank');
  await page.goto(`${server.url}/es/#/classic`);
  await untilStatus(page, 'playing');
  expect([await languageOf(page), (await stored(page))[0].state.rules.language]).toEqual(['es', 'fr']);

  await page.goto(`${server.url}/fr/#/settings`);
  await page.locator('.field', { hasText: 'Menus and messages' }).getByText('Not downloaded yet').waitFor();
  await page.getByLabel('Words to guess').selectOption('en');
  await page.locator('.offline-languages').getByText('Not downloaded yet').first().waitFor();

  await page.goto(`${server.url}/fr/#/guess-the-word`);
  await page.getByText('not on this device yet').waitFor();
  await page.getByLabel('Words to guess').selectOption('es');
  await untilStatus(page, 'playing');
});
