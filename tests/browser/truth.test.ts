// Every sentence on the screen is true.
import { expect, test } from 'vitest';
import { deviceAt, figures } from '../history/device.ts';
import { daily, noon } from '../history/records.ts';
import { eventually, useApp } from '../support/browser.ts';
import { cutOff, reconnect, untilDealt, WORD_DAILY } from '../support/hurry.ts';
import { dailyAnswer, enterWord, giveUp, stored, untilSaid, untilStatus } from '../support/player.ts';

const app = useApp();
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('Copy waits for a random game’s link, and says so when it opens another word', async () => {
  const page = await app.visit('/#/classic');
  await giveUp(page);
  let sealing;
  await page.route('**/api/links', (route) => {
    sealing = route;
  });
  await button(page, 'Share').press('Enter');
  await page.getByText('Making a link').waitFor();
  expect(await button(page, 'Copy').isDisabled()).toBe(true);
  await eventually(() => sealing).toBeDefined();
  await sealing.abort();
  await page.getByText('opens a game with another word').waitFor();
  expect(await button(page, 'Copy').isDisabled()).toBe(false);
});

test('a link that cannot be opened names the server’s fault, not the connection', async () => {
  const { link } = (await app.server.post('/api/links', { mode: 'classic', entries: [{ secret: 'cat' }] }))
    .body;
  const page = await (await app.profile()).newPage();
  const error = { code: 'too-many-requests', message: 'Wait.' };
  await page.route('**/api/**', (route) => route.fulfill({ status: 429, json: { error } }));
  await page.goto(`/#/c/${link}`);
  await page.getByText('too many requests').waitFor();
  await reconnect(page);
  await untilStatus(page, 'playing');
});

test('a part of the app that throws is not blamed on the connection', async () => {
  const page = await (await app.profile()).newPage();
  await page.route('**/assets/screens-*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'null.x' }),
  );
  await page.goto('/#/settings');
  await page.getByText('This part could not be loaded').waitFor();
});

test('Keep puzzles retries a failed download, and shows up to which day it has', async () => {
  const page = await app.visit('/#/settings');
  await cutOff(page);
  await page.getByLabel('Keep puzzles').check();
  await page.getByText('No dailies are kept yet. Fetching more needs a connection').waitFor();
  await reconnect(page);
  await page.getByText('This device has every daily up to').waitFor();
  expect((await stored(page, 'dailies')).length).toBeGreaterThan(60);
});

test('an untouched daily follows a difficulty that was set elsewhere', async () => {
  const page = await app.visit(WORD_DAILY);
  await untilDealt(page);
  await page.goto('/#/guess-the-word');
  await page.getByRole('button', { name: 'Options' }).press('Enter');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.goto(WORD_DAILY);
  const difficulty = async () =>
    (await stored(page)).find(({ deal }) => deal.date).state?.game.rules.difficulty;
  await eventually(difficulty).toBe('hard');
});

test('the streak on an ending leads to that daily’s own figures', async () => {
  const later = daily(3, 'lost', { mode: 'classic', at: noon('2026-12-03') + 1 });
  const page = await deviceAt(app, '2026-12-03T18:00Z', [daily(2), daily(3), later]);
  await page.goto('/');
  await page.getByRole('link', { name: '2 days in a row' }).click();
  await eventually(() => figures(page)).toMatchObject({ Played: '2', 'Days in a row': '2, best 2' });
});

test('a past game keeps its date in another time zone', async () => {
  const page = await deviceAt(app, '2026-12-05T18:00Z', [daily(3)], { timezoneId: 'Pacific/Auckland' });
  await page.goto('/#/statistics');
  await eventually(() => page.textContent('.past-games')).toContain('3 Dec 2026');
});

test('flying west into yesterday is not a new day', async () => {
  const page = await deviceAt(app, '2026-12-03T00:30Z', [daily(3, 'left')]);
  await page.goto('/');
  await untilStatus(page, 'playing');
  await page.clock.setSystemTime('2026-12-02T20:30Z');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await enterWord(page, 'crane');
  await page.waitForSelector('.ending');
  expect(await page.getByText('A new day').count()).toBe(0);
});

test('a late win says that the streak misses it', async () => {
  const page = await deviceAt(app, '2026-12-20T12:00Z');
  await page.goto(WORD_DAILY);
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', '2026-12-01'));
  await page.getByText(/late.*streak/).waitFor();
});

test('an iPhone’s app knows that it is installed by navigator.standalone alone', async () => {
  const page = await (await app.profile()).newPage();
  await page.addInitScript('navigator.standalone = true');
  await page.goto('/#/settings');
  await page.getByText('Last Word is installed').waitFor();
  await page.getByText('This device has every daily up to').waitFor();
});

test('a letter of another alphabet is answered, not ignored', async () => {
  const page = await app.visit(WORD_DAILY);
  await untilStatus(page, 'playing');
  await page.dispatchEvent('body', 'keydown', { key: 'ф', code: 'KeyA' });
  await untilSaid(page, 'Switch your keyboard');
});

test('a tapped tile takes the next letter, and Enter can be on the right', async () => {
  const page = await app.visit(WORD_DAILY, { settings: { enterOnRight: true } });
  const row = page.locator('[data-look="current"]');
  await row.locator('> span').nth(2).click();
  await page.keyboard.type('ice');
  await row.locator('> span').nth(0).click();
  await page.keyboard.type('sl');
  expect(await row.textContent()).toBe('slice');
  const lastRow = page.locator('.keyboard div').last().locator('[data-key]');
  expect([
    await lastRow.first().getAttribute('data-key'),
    await lastRow.last().getAttribute('data-key'),
  ]).toEqual(['backspace', 'enter']);
});

test('a browser that translates the page is told to leave keys, tiles, answers and symbols alone', async () => {
  const page = await app.visit(WORD_DAILY);
  const isTranslated = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate(({ translate }) => translate);
  await enterWord(page, 'fjord');
  for (const selector of ['[data-key="q"]', '.row [data-mark]'])
    expect(await isTranslated(selector)).toBe(false);
  await giveUp(page);
  await button(page, 'Share').press('Enter');
  for (const selector of ['dfn', '.symbols']) expect(await isTranslated(selector)).toBe(false);
  expect(await isTranslated('.status')).toBe(true);
});
