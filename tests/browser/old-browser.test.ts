import { expect, test } from 'vitest';
import { APIS } from '../floor/support-data.ts';
import { figures, importFile, importPasted } from '../history/device.ts';
import { eventually, useApp } from '../support/browser.ts';
import { saveList } from '../support/lists.ts';
import { enterWord, secretIn, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();

/** Runs in a page or a worker. */
function remove(paths) {
  const owners = { Window: globalThis, TypedArray: Object.getPrototypeOf(Int8Array) };
  const found = paths.map(([owner, name]) => [owners[owner] ?? globalThis[owner], name]);
  for (const [owner, name] of found)
    for (const holder of [owner, owner?.prototype]) if (holder) Reflect.deleteProperty(holder, name);
}

const NEWER = APIS.filter(({ isNew }) => isNew).map(({ owner, name }) => [owner, name]);
const REMOVAL = `(${remove})(${JSON.stringify(NEWER)});`;

async function oldBrowser() {
  const context = await app.profile({ permissions: ['clipboard-read', 'clipboard-write'] });
  // Only the test reads the clipboard, which Firefox 115 does not let a page do.
  await context.addInitScript(
    `window.paste = navigator.clipboard?.readText.bind(navigator.clipboard);${REMOVAL}`,
  );
  await context.route('**/*.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: REMOVAL + (await response.text()) });
  });
  return context.newPage();
}

test('with every newer API removed, a game is played, kept, reviewed, counted and carried over', async () => {
  const page = await oldBrowser();
  await page.goto('/#/guess-the-word');
  const left = () => [[].toSorted, AbortSignal.timeout, globalThis.CompressionStream].filter(Boolean).length;
  expect(await page.evaluate(left)).toBe(0);

  const secret = await secretIn(page, app.server, 'guess-the-word');
  await enterWord(page, 'pzazz');
  await untilRemaining(page, 4);
  await page.reload();
  await untilRemaining(page, 4);
  await enterWord(page, secret);
  await untilStatus(page, 'won');
  await page.locator('a[href^="#/review/"]').first().press('Enter');
  await page.waitForSelector('[data-review="ready"]');

  await page.goto('/#/statistics');
  await eventually(() => figures(page)).toMatchObject({ Played: '1' });
  await page.goto('/#/lists');
  await saveList(page, 'crane- a bird\nslate- a rock');

  await page.goto('/#/backup');
  await page.getByRole('button', { name: 'Copy link' }).press('Enter');
  await page.getByText('Copied').waitFor();
  const link = await page.evaluate('paste()');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save a file' }).press('Enter');
  const file = await (await saving).path();

  const other = await oldBrowser();
  expect(await importPasted(other, link)).toContain('Imported 1 game and 1 list.');
  expect(await importFile(other, file)).toContain('2 were already here.');
}, 120_000);

test('a browser that is older still is told which ones work, and no other is', async () => {
  const SENTENCE = 'Safari 15.4, Chrome 103 or Firefox 115';
  // Not one of the app's profiles, since its script is meant to fail.
  const context = await app.browser.newContext({ serviceWorkers: 'block' });
  await context.addInitScript('delete Array.prototype.findLast');
  const older = await context.newPage();
  await older.goto(app.server.url);
  expect(await older.innerText('body')).toContain(SENTENCE);
  await context.close();

  const page = await app.visit('/');
  await untilStatus(page, 'playing');
  expect(await page.innerText('body')).not.toContain(SENTENCE);
});
