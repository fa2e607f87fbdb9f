import { expect, test } from 'vitest';
import { localDate } from '../../shared/calendar.ts';
import { HANGMAN_MODES, MODES } from '../../shared/game/modes.ts';
import { MODE_NAMES } from '../../shared/text/modes.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  goByToday,
  openChosen,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';

const app = useApp();

const openToday = (page) => page.getByRole('link', { name: 'Today', exact: true }).press('Enter');
const cardOf = (page, name) => page.locator('.daily-card', { hasText: name });
const linksUnder = (page, name) =>
  page.locator('section', { has: page.getByRole('heading', { name, exact: true }) }).getByRole('link');

test('each daily shows its state and streak', async () => {
  const answer = await dailyAnswer(app.server, 'guess-the-word', localDate(new Date()));
  const page = await app.visit('/#/today');
  const card = cardOf(page, 'Daily Word');
  expect(await card.textContent()).toContain('Ready to play');

  await card.press('Enter');
  await untilRemaining(page, 5);
  await enterWord(page, answer === 'moist' ? 'crane' : 'moist');
  await untilRemaining(page, 4);
  await openToday(page);
  expect(await card.textContent()).toMatch(/4 turns left.*Continue/);
  expect(await linksUnder(page, 'Under way').count()).toBe(0);

  await card.press('Enter');
  await untilRemaining(page, 4);
  await enterWord(page, answer);
  await untilStatus(page, 'won');
  await goByToday(page, 'daily/classic');
  await giveUp(page);
  await openToday(page);
  await eventually(() => card.textContent()).toMatch(/Solved in 2 turns.*1 day in a row/);
  expect(await cardOf(page, 'Daily Hangman').textContent()).toMatch(/Not this time.*See result\s*$/);
});

test('a game under way is offered until it ends', async () => {
  const page = await openChosen(app, { mode: 'classic', secret: 'crane' });
  await page.keyboard.type('z');
  await untilRemaining(page, 5);
  await openToday(page);
  await page.reload();
  const link = linksUnder(page, 'Under way');
  expect(await link.textContent()).toMatch(/Classic.*5 lives left/);
  await link.press('Enter');
  await untilRemaining(page, 5);
  await giveUp(page);
  await openToday(page);
  await page.waitForSelector('.daily-card');
  expect(await link.count()).toBe(0);
});

test('the Hangman modes stand under that name, and every way leads to a screen that names it', async () => {
  const page = await app.visit('/#/today');
  await page.waitForSelector('.daily-card');
  await eventually(() => linksUnder(page, 'Hangman').locator('b').allTextContents()).toEqual(
    HANGMAN_MODES.map((mode) => MODE_NAMES[mode]),
  );
  const names = [
    ...MODES.map((mode) => [mode, MODE_NAMES[mode]]),
    ['friends', 'Friends'],
    ['lists', 'lists'],
    ['archive', 'Archive'],
  ];
  for (const [address, name] of names) {
    await goByToday(page, address);
    await page.getByRole('heading', { level: 1, name }).waitFor();
  }
});

test('with storage blocked, the dailies can still be opened', async () => {
  const context = await app.profile();
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  const page = await context.newPage();
  await page.goto('/#/today');
  await cardOf(page, 'Daily Word').click();
  await untilRemaining(page, 5);
});

test.each(['light', 'dark'])('axe finds nothing in the %s theme, and 200% text fits', async (theme) => {
  const options = { settings: { theme }, viewport: { width: 320, height: 568 } };
  const page = await openChosen(app, { mode: 'guess-the-word', secret: 'crane' }, options);
  await enterWord(page, 'react');
  await untilRemaining(page, 4);
  await openToday(page);
  await linksUnder(page, 'Under way').waitFor();
  expect(await violations(page)).toEqual([]);
  const widths = await page.evaluate(() => {
    document.documentElement.style.fontSize = '200%';
    return [document.documentElement.scrollWidth, document.querySelector('main').scrollWidth];
  });
  expect(widths).toEqual([320, 320]);
});
