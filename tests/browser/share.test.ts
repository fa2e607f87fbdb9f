import { expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  openChosen,
  secretIn,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';

const app = useApp();
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const DAILY = `/#/daily/guess-the-word/${FIRST_DAILY}`;

const sheetOf = (page) => page.getByRole('dialog', { name: 'Share your result' });
const press = (page, name) => sheetOf(page).getByRole('button', { name }).click();
const openSheet = (page) => page.getByRole('button', { name: 'Share' }).click();

async function copy(page) {
  await press(page, 'Copy');
  await page.getByText('Copied').waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
}

/** The sheet of a daily that was given up, in a browser that `prepare` has changed. */
async function sheetWith(prepare) {
  const page = await app.visit(DAILY, CLIPBOARD);
  await page.evaluate(prepare);
  await giveUp(page);
  await openSheet(page);
  return page;
}

const GAVE_UP = () => `Last Word: Daily Word · No. 1\nGave up\n${app.server.url}${DAILY}`;

test('a daily is copied in symbols or in words, with a link to that day', async () => {
  const page = await app.visit(DAILY, CLIPBOARD);
  await untilStatus(page, 'playing');
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', FIRST_DAILY));
  await openSheet(page);
  const heading = ['Last Word: Daily Word · No. 1', 'Won in 1 of 5 turns'];
  expect(await copy(page)).toEqual([...heading, '🔵🔵🔵🔵🔵', app.server.url + DAILY]);
  const heard = await sheetOf(page).ariaSnapshot();
  expect(heard).toContain('Turn 1: all in place.');
  expect(heard).not.toContain('🔵');

  await page.getByLabel('Words').check();
  expect(await page.getByText('Copied').count()).toBe(0);
  expect(await copy(page)).toEqual([...heading, 'Turn 1: all in place.', app.server.url + DAILY]);
});

test.each([
  [{ mode: 'guess-the-word', length: 4, turns: 8, difficulty: 'hard' }, 8],
  [{ mode: 'lives', lives: 9, category: 'animals' }, 9],
  [{ mode: 'pioneers' }, 6],
])('the link of %j sets a friend that very word, and the friend passes it on', async (deal, budget) => {
  const page = await app.visit(`/#/${deal.mode}`, { ...CLIPBOARD, settings: { deals: [deal] } });
  const secret = await secretIn(page, app.server, deal.mode);
  await giveUp(page);
  await openSheet(page);
  await eventually(() => sheetOf(page).textContent()).toContain('/#/c/');
  const link = (await copy(page)).at(-1);

  const friend = await app.visit(link, CLIPBOARD);
  await untilRemaining(friend, budget);
  await giveUp(friend);
  expect(await friend.textContent('dfn')).toBe(secret);
  await openSheet(friend);
  expect((await copy(friend)).at(-1)).toBe(link);
});

test('with no connection, a random game links to its mode', async () => {
  const page = await app.visit('/#/classic', CLIPBOARD);
  await giveUp(page);
  await page.route('**/api/**', (route) => route.abort());
  await openSheet(page);
  expect((await copy(page)).at(-1)).toBe(`${app.server.url}/#/classic`);
});

test('a phrase that a friend typed never leaves the device', async () => {
  const page = await app.visit('/#/six-guesses', CLIPBOARD);
  const sent = [];
  page.on('request', (request) => request.url().includes('/api/') && sent.push(request.url()));
  await page.getByLabel('Secret phrase').fill('Go State');
  await page.keyboard.press('Enter');
  await giveUp(page);
  await openSheet(page);
  expect(await copy(page)).toEqual(['Last Word: Six Guesses', 'Gave up', `${app.server.url}/#/six-guesses`]);
  expect(sent).toEqual([]);
});

test.each([
  [
    'a clipboard that refuses',
    'Copy',
    () => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    },
  ],
  ['no clipboard', 'Copy', () => delete Navigator.prototype.clipboard],
  [
    'a share sheet that refuses',
    'Share',
    () => {
      navigator.share = () => Promise.reject(new DOMException('', 'NotAllowedError'));
    },
  ],
])('with %s, the text is shown selected and nothing says "copied"', async (_, button, prepare) => {
  const page = await sheetWith(prepare);
  await press(page, button);
  await eventually(() => page.evaluate(() => String(getSelection()))).toBe(GAVE_UP());
  expect(await sheetOf(page).textContent()).not.toMatch(/copied/i);
  expect(await violations(page)).toEqual([]);
});

test.each(['cancelled', 'sent'])('a share sheet opens within the tap, and %s says nothing', async (end) => {
  const page = await sheetWith(`
    navigator.share = async (data) => {
      // Runs in the handler's own turn only if nothing was awaited first.
      window.shared = { ...data, isInTap: window.isHandling };
      if (${end === 'cancelled'}) throw new DOMException('', 'AbortError');
    }; 0`);
  const before = await sheetOf(page).textContent();
  await sheetOf(page)
    .getByRole('button', { name: 'Share' })
    .evaluate((button) => {
      window.isHandling = true;
      button.click();
      window.isHandling = false;
    });
  expect(await page.evaluate(() => window.shared)).toEqual({ text: GAVE_UP(), isInTap: true });
  expect(await sheetOf(page).textContent()).toBe(before);
  expect((await copy(page)).join('\n')).toBe(GAVE_UP());
});

test('without a share sheet there is only Copy', async () => {
  const page = await sheetWith(() => delete Navigator.prototype.share);
  await eventually(() => sheetOf(page).locator('.buttons button').allTextContents()).toEqual(['Copy']);
});

test.each([
  ['light', { width: 320, height: 568 }],
  ['dark', { width: 844, height: 390 }],
])('twelve letters and twelve rows leave Copy in view: %s, %j', async (colorScheme, viewport) => {
  const page = await openChosen(
    app,
    { mode: 'guess-the-word', secret: 'z'.repeat(12) },
    { colorScheme, viewport },
  );
  for (const letter of 'abcdefghijkl') await enterWord(page, letter.repeat(12));
  await openSheet(page);
  const { y, height } = await sheetOf(page).getByRole('button', { name: 'Copy' }).boundingBox();
  expect(y + height).toBeLessThan(viewport.height);
  expect(await violations(page)).toEqual([]);
});
