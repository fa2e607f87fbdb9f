import { expect, test } from 'vitest';
import { deviceAt, figures, plant } from '../history/device.ts';
import { daily } from '../history/records.ts';
import { eventually, useApp } from '../support/browser.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  goByToday,
  stored,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';

const app = useApp();
const KEEPS = { settings: { keepPuzzles: true } };

const untilNumber = async (page, number) => {
  await page.getByRole('heading', { name: new RegExp(`No\\. ${number}\\b`) }).waitFor();
  await page.waitForSelector('[data-status]');
};
const afterDaily = (page) => eventually(() => page.textContent('.after-game'));
const resume = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function win(page, date) {
  await untilStatus(page, 'playing');
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', date));
  await untilStatus(page, 'won');
}

/** Gives the device a daily that the worker may not have opened yet, or that differs from the worker's. */
const keep = (page, date, secret) =>
  plant(page, [[{ date, mode: 'guess-the-word', secret }, `daily/guess-the-word/${date}`]], 'dailies');

test.each([
  ['the night the clocks go forward', '2027-03-14T00:30-05:00', 104, '22 h 30 min'],
  ['the night after', '2027-03-15T00:30-04:00', 105, '23 h 30 min'],
  ['the night they go back', '2027-11-07T00:30-04:00', 342, '24 h 30 min'],
])(
  'New York at 00:30 on %s has the new puzzle, and counts down to midnight',
  async (_, time, number, left) => {
    const page = await deviceAt(app, time, [], { timezoneId: 'America/New_York', ...KEEPS });
    await page.clock.setFixedTime(time);
    await page.route('**/api/**', (route) => route.abort());
    await keep(page, time.slice(0, 10), 'crane');
    await page.goto('/');
    await untilNumber(page, number);
    await giveUp(page);
    await afterDaily(page).toContain(`Next in ${left}`);
  },
);

test('started 23:59 and won 00:01 counts for the day it began, and the new day is still to play', async () => {
  const page = await deviceAt(app, '2026-12-02T23:59Z', [daily(1)]);
  await page.goto('/');
  await enterWord(page, 'soare');
  await untilRemaining(page, 4);
  await page.clock.fastForward('02:00');
  await page.getByText('A new day has begun').waitFor();
  await untilNumber(page, 2);
  await win(page, '2026-12-02');
  await afterDaily(page).toContain('2 days in a rowToday’s is ready');
  await page.getByRole('button', { name: 'Play today’s puzzle' }).click();
  await untilNumber(page, 3);
  await untilRemaining(page, 5);
});

test('won in London, then the next day in Florida, the streak goes on', async () => {
  const london = await deviceAt(app, '2026-12-05T00:10Z', [], { timezoneId: 'Europe/London' });
  await london.goto('/');
  await win(london, '2026-12-05');
  await eventually(async () => (await stored(london))[0].finished).toBeDefined();
  // 52 hours later, and already the 7th in London.
  const florida = await deviceAt(app, '2026-12-06T23:10-05:00', await stored(london), {
    timezoneId: 'America/New_York',
  });
  await florida.goto('/');
  await win(florida, '2026-12-06');
  await afterDaily(florida).toContain('2 days in a row');
});

test.each([
  ['untouched', () => {}],
  ['finished', giveUp],
])('resumed next morning with its daily %s, the app moves to the new day', async (_, play) => {
  const page = await deviceAt(app, '2026-12-02T20:00Z');
  await page.goto('/');
  await untilNumber(page, 2);
  await play(page);
  // No timer fires, as on a phone that sleeps.
  await page.clock.setSystemTime('2026-12-03T07:00Z');
  await resume(page);
  await untilNumber(page, 3);
  await untilStatus(page, 'playing');
});

test('a daily keeps its word when the list no longer has it, and the worker has another', async () => {
  const page = await deviceAt(app, '2026-12-02T12:00Z', [], KEEPS);
  const begun = daily(2, 'left');
  await plant(page, [{ ...begun, state: { ...begun.state, secret: 'soare' } }]);
  await page.goto('/');
  await untilRemaining(page, 4);
  await enterWord(page, 'soare');
  await untilStatus(page, 'won');
  await eventually(() => page.locator('.row:has([data-mark])').allTextContents()).toEqual([
    's$la$te$',
    's$o$a$r$e$',
  ]);
});

test('an ending leads to a missed day, to the other dailies, and then to a random game', async () => {
  const page = await deviceAt(app, '2026-12-04T12:00Z', [daily(1), daily(2)]);
  await page.goto('/');
  await win(page, '2026-12-04');
  await page.getByRole('link', { name: 'Catch up on No. 3' }).click();
  await untilNumber(page, 3);
  await win(page, '2026-12-03');
  await afterDaily(page).toContain('4 days in a row');
  await page.locator('.ending').getByRole('link', { name: 'Daily Hangman' }).click();
  await untilRemaining(page, 6);
  await giveUp(page);
  await page.locator('.ending').getByRole('link', { name: 'Daily Four' }).press('Enter');
  await untilRemaining(page, 9);
  await page.locator('[data-tool=giveUp]:enabled').press('Enter');
  await page.getByRole('button', { name: 'Yes, give up' }).press('Enter');
  await page.getByRole('link', { name: 'Random game' }).press('Enter');
  await untilStatus(page, 'playing');
  expect(page.url()).toMatch(/#\/boards\/4$/);
});

test('a device that keeps puzzles fetches every open daily, mends a damaged one and plays it offline', async () => {
  const page = await deviceAt(app, '2026-12-09T12:00Z', [], KEEPS);
  const secrets = async () => (await stored(page, 'dailies')).map(({ secret }) => secret);
  const { dailies } = (await app.server.request('/api/dailies?from=2026-12-01&boards=4')).body;
  const all = expect.arrayContaining(dailies.map(({ secret }) => secret));
  await page.goto('/#/archive');
  await page.waitForSelector('.calendar');
  await eventually(secrets).toEqual(all);
  await plant(page, [['damaged', 'daily/guess-the-word/2026-12-03']], 'dailies');
  await page.goto('/#/archive');
  await eventually(secrets).toEqual(all);

  await page.route('**/api/**', (route) => route.abort());
  await page
    .getByRole('link', { name: /^3 December/ })
    .first()
    .click();
  await win(page, '2026-12-03');
});

test('a device told not to keep puzzles never asks for the answers, and forgets those it had', async () => {
  const page = await deviceAt(app, '2026-12-09T12:00Z', [], { settings: { keepPuzzles: false } });
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/dailies') && asked.push(request.url()));
  await keep(page, '2026-12-09', 'crane');
  await page.goto('/');
  await untilStatus(page, 'playing');
  await eventually(() => stored(page, 'dailies')).toEqual([]);
  expect(asked).toEqual([]);
});

test('the archive marks each day with a sign, and opens its puzzle', async () => {
  const late = daily(5, 'won', { on: '2026-12-20' });
  const games = [daily(1), daily(2, 'lost'), daily(3, 'left'), daily(4, 'untouched'), late];
  const page = await deviceAt(app, '2027-01-02T12:00Z', [...games, daily(2, 'won', { mode: 'classic' })]);
  await page.goto('/#/archive');
  const days = (name) => page.getByRole('table', { name }).getByRole('link');
  const marks = (name) =>
    days(name).evaluateAll((links) => links.map((link) => [link.ariaLabel, link.lastChild.dataset.sign]));
  await eventually(() => days('Daily Word, January 2027').count()).toBe(2);

  await page.getByRole('button', { name: 'Earlier month' }).click();
  await eventually(async () => (await marks('Daily Word, December')).slice(0, 5)).toEqual([
    ['1 December, No. 1: Won', '✓'],
    ['2 December, No. 2: Lost', '×'],
    ['3 December, No. 3: Unfinished', '…'],
    ['4 December, No. 4: Not played', undefined],
    ['5 December, No. 5: Won late', '✓'],
  ]);
  expect((await marks('Daily Hangman'))[1]).toEqual(['2 December, No. 2: Won', '✓']);
  await days('Daily Word').nth(2).click();
  await untilRemaining(page, 4);
  await enterWord(page, 'crane');
  await untilStatus(page, 'won');

  await goByToday(page, 'archive');
  await page.getByRole('link', { name: '3 December, No. 3: Won late' }).waitFor();
  await page.getByRole('link', { name: 'Statistics' }).click();
  await eventually(() => figures(page)).toMatchObject({ Played: '4', 'Days in a row': '0, best 1' });
});
