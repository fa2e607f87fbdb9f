import { expect, test } from 'vitest';
import { gameOf } from '../coach/saved-games.ts';
import { deviceAt, figures, plant } from '../history/device.ts';
import { longHistory } from '../history/long-history.ts';
import { daily, noon, record } from '../history/records.ts';
import { eventually, useApp, violations } from '../support/browser.ts';
import { dailyAnswer, enterWord, giveUp, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
const THIRD = '2026-12-03T18:00Z';

const shows = (page, expected) => eventually(() => figures(page)).toMatchObject(expected);
const choose = (page, name, label) => page.getByLabel(name, { exact: true }).selectOption({ label });

async function openStatistics(page) {
  await page.goto('about:blank');
  await page.goto('/#/statistics');
}

test('win, skip a day, win shows 2 wins in a row and 1 day in a row', async () => {
  const page = await deviceAt(app, THIRD, [daily(1), daily(3)]);
  await openStatistics(page);
  await shows(page, { Played: '2', 'Wins in a row': '2, best 2', 'Days in a row': '1, best 1' });
  expect(await page.textContent('.aside')).toBe('Win No. 2 by 9 December to carry on your streak of 1 day.');
});

test('figures go by mode and length, with each daily apart', async () => {
  const word = (at, secret, moves) =>
    record(`g${at}`, gameOf(secret, moves, { budget: secret.length }), { at: noon('2026-12-03') + at });
  const page = await deviceAt(app, THIRD, [
    daily(1),
    daily(1, 'lost', { mode: 'classic' }),
    word(1, 'cat', ['dog', 'cot', 'cut']),
    word(2, 'cat', ['cat']),
    word(3, 'crane', ['slate', 'react', 'crane']),
  ]);
  const bars = () => page.locator('.guess-chart tr').allTextContents();
  await openStatistics(page);
  await shows(page, { Played: '3', 'Win rate': '67%, 2 wins' });
  expect(await bars()).toEqual(['11', '20', '31 latest', '40', '50', 'Lost1']);
  await choose(page, 'Length', '3');
  await shows(page, { Played: '2', 'Win rate': '50%, 1 win', 'Wins in a row': '1, best 1' });
  await choose(page, 'Game', 'Daily Hangman');
  await shows(page, { Played: '1', 'Win rate': '0%, 0 wins', 'Days in a row': '0, best 0' });
  await choose(page, 'Game', 'All games');
  await shows(page, { Played: '5' });
});

test('the oldest of many games can be reopened, and the way back is to the same page', async () => {
  const games = longHistory(1100);
  const page = await deviceAt(app, THIRD, games);
  await openStatistics(page);
  await choose(page, 'Game', 'All games');
  await shows(page, { Played: games.filter(({ finished }) => finished).length.toLocaleString('en') });
  await page.getByLabel('Page').fill('999');
  await page.keyboard.press('Enter');
  await page.getByText('to 1100 of 1100').waitFor();
  await page.locator('.past-games a').last().click();
  await eventually(() => page.textContent('dfn')).toBe(games[0].state.secret);
  await page.goBack();
  await page.getByText('to 1100 of 1100').waitFor();
});

test('one game in two tabs converges, and is one result in a third tab’s statistics', async () => {
  const first = await deviceAt(app, THIRD, [daily(2)]);
  const [second, third] = [await first.context().newPage(), await first.context().newPage()];
  await openStatistics(third);
  await shows(third, { Played: '1' });
  await Promise.all([first.goto('/'), second.goto('/')]);
  await Promise.all([untilRemaining(first, 5), untilRemaining(second, 5)]);
  await Promise.all([enterWord(first, 'soare'), enterWord(second, 'cwtch')]);
  await Promise.all([untilRemaining(first, 3), untilRemaining(second, 3)]);
  await enterWord(second, await dailyAnswer(app.server, 'guess-the-word', '2026-12-03'));
  await Promise.all([untilStatus(first, 'won'), untilStatus(second, 'won')]);
  await shows(third, { Played: '2', 'Days in a row': '2, best 2' });
  expect(await stored(first)).toHaveLength(2);
});

test('a daily played on two devices opens as the first finished, and lists both', async () => {
  const again = daily(3, 'won', { id: 'again', at: noon('2026-12-03') + 1 });
  const page = await deviceAt(app, THIRD, [again, daily(3, 'lost')]);
  await page.goto('/');
  await untilStatus(page, 'lost');
  await openStatistics(page);
  await shows(page, { Played: '1', 'Win rate': '0%, 0 wins' });
  await page.getByRole('link', { name: 'played again, not counted' }).click();
  await untilStatus(page, 'won');
});

test('the statistics read no finished game a second time', async () => {
  const page = await deviceAt(app, THIRD, [daily(1), daily(2, 'left')]);
  await openStatistics(page);
  await shows(page, { Played: '1' });
  await plant(page, [daily(2), daily(3)]);
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.read = [];
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === 'games') read.push(key);
      return get.call(this, key);
    };
  });
  await openStatistics(page);
  await shows(page, { Played: '3', 'Days in a row': '3, best 3' });
  expect(await page.evaluate('read')).toEqual([daily(2).id, daily(3).id]);
});

test('damaged and newer records are reported and left untouched, and cost nothing else', async () => {
  const { state } = daily(2, 'left');
  const bad = [
    { id: 'damaged', slot: daily(3).slot, state: 7 },
    { ...daily(2, 'left', { id: 'huge' }), state: { ...state, rules: { ...state.rules, budget: 1e9 } } },
    { ...daily(3, 'won', { id: 'newer' }), version: 3 },
  ];
  const page = await deviceAt(app, THIRD, [daily(1), ...bad]);
  await page.goto('/');
  await page.getByText('A saved game is damaged, or comes from a newer version').waitFor();
  await giveUp(page);
  await page.goto('/#/statistics');
  await shows(page, { Played: '2' });
  await page.getByText('Not counted: 3 saved games').waitFor();
  await page.goto('/#/backup');
  await page.getByText('3 saved records could not be read').waitFor();
  await page.goto('/#/daily/guess-the-word/2026-12-02');
  await untilRemaining(page, 5);
  expect(await stored(page)).toEqual(expect.arrayContaining(bad));
});

test.each([
  ['blocked', 'IDBFactory.prototype.open', 'SecurityError'],
  ['full', 'IDBObjectStore.prototype.put', 'QuotaExceededError'],
])('with storage %s the game still plays, and says that it cannot save', async (_, method, error) => {
  const page = await deviceAt(app, THIRD);
  await page.addInitScript(`${method} = () => { throw new DOMException('No.', '${error}'); }`);
  await page.goto('/');
  await page.getByText('cannot save on this device').waitFor();
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', '2026-12-03'));
  await page.getByRole('link', { name: '1 day in a row' }).click();
  await shows(page, { Played: '1' });
  await page.goto('/#/archive');
  await page
    .getByRole('link', { name: /^2 December/ })
    .first()
    .click();
  await untilRemaining(page, 5);
});

test('a tab that could not save never undoes another tab’s result', async () => {
  const stuck = await deviceAt(app, THIRD, [daily(3, 'left')]);
  await stuck.goto('/');
  await untilRemaining(stuck, 4);
  await stuck.evaluate(`put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = null`);
  await enterWord(stuck, 'soare');
  await untilRemaining(stuck, 3);
  const other = await stuck.context().newPage();
  await other.goto('/');
  await untilRemaining(other, 4);
  await enterWord(other, 'crane');
  await eventually(async () => (await stored(other))[0].finished).toBeDefined();

  await stuck.evaluate('IDBObjectStore.prototype.put = put; 0');
  await enterWord(stuck, 'cwtch');
  await untilStatus(stuck, 'won');
});

test('persistent storage is asked for when a game ends, and not before', async () => {
  const page = await deviceAt(app, THIRD);
  await page.addInitScript('asked = 0; navigator.storage.persist = async () => ++asked > 0');
  await page.goto('/');
  await enterWord(page, 'soare');
  await untilRemaining(page, 4);
  expect(await page.evaluate('asked')).toBe(0);
  await giveUp(page);
  await eventually(() => page.evaluate('asked')).toBe(1);
});

test.each(['light', 'dark'])('the history’s screens pass axe and fit 320 pixels: %s', async (colorScheme) => {
  const games = [daily(1), daily(2, 'lost'), daily(3, 'left'), daily(4, 'won', { on: '2026-12-20' })];
  const recent = [daily(19), daily(21, 'won', { at: noon('2026-12-22') })];
  const page = await deviceAt(app, '2026-12-21T18:00Z', [], {
    colorScheme,
    viewport: { width: 320, height: 568 },
  });
  const check = async (path, ready) => {
    await page.goto(`/#/${path}`);
    await page.waitForSelector(ready);
    expect(await violations(page)).toEqual([]);
    expect(await page.$eval('main', (main) => main.scrollWidth)).toBe(320);
  };
  await check('statistics', '.no-statistics');
  await plant(page, [...games, ...recent, ...longHistory(30).filter(({ slot }) => !slot)]);
  await check('archive', '.calendar');
  await check('statistics', '.guess-chart');
  await choose(page, 'Game', 'All games');
  await check('statistics', '.by-game');
  await check('backup', '.holding');
  await check('import/1.x', '.error');
  await check('', '[role="timer"]');
  expect(await page.$eval('main', (main) => main.scrollHeight - main.clientHeight)).toBe(0);
});
