// A browser can empty the caches and keep the service worker. WebKit does in a private window, once the site is left.
import { expect, test } from 'vitest';
import { eventually, untilInstalled, useApp } from '../support/browser.ts';
import { clearHttpCache } from '../support/installed.ts';
import { enterWord, untilStatus } from '../support/player.ts';

const app = useApp();

/** These two run in the page. */
async function keptAddresses() {
  const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return all.map((files) => files.map(({ url }) => url).sort());
}

async function emptyCaches(prefix) {
  for (const name of (await caches.keys()).filter((each) => each.startsWith(prefix))) {
    const cache = await caches.open(name);
    for (const file of await cache.keys()) await cache.delete(file);
  }
}

test('files that the browser has dropped are fetched again, and Settings says "ready" only then', async () => {
  const page = await app.visit('/#/settings', { serviceWorkers: 'allow' });
  const untilSettingsSay = (line) => eventually(() => page.textContent('.offline-languages')).toContain(line);
  await untilInstalled(page);
  await untilSettingsSay('Ready to play offline');
  const whole = await page.evaluate(keptAddresses);

  // The words are all there, and the app's own files cannot be had.
  await page.evaluate(emptyCaches, 'workbox-precache');
  await page.context().route('**/icon-192.png', (route) => route.abort());
  await page.reload();
  await untilSettingsSay('Not downloaded yet');

  await page.context().unrouteAll();
  await page.reload();
  await untilSettingsSay('Ready to play offline');
  expect(await page.evaluate(keptAddresses)).toEqual(whole);

  await clearHttpCache(page);
  await page.context().route('**', (route) => route.abort());
  await page.goto('/?again#/guess-the-word');
  await untilStatus(page, 'playing');
  await enterWord(page, 'slate');
  await eventually(() => page.getAttribute('[data-remaining]', 'data-remaining')).toBe('4');
});
