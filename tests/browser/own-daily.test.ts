import { expect, test } from 'vitest';
import { ownSeriesId } from '../../shared/own-series.ts';
import { deviceAt, figures, plant } from '../history/device.ts';
import { eventually, useApp } from '../support/browser.ts';
import { expectSound, MARKUP, makeLink, play, press, untilShown } from '../support/friends.ts';
import { enterWord, stored, untilRemaining, untilStatus } from '../support/player.ts';
import { startServer, TEST_KEYS } from '../support/server.ts';

const app = useApp();

const BIRDS = [
  { secret: 'wren', clue: 'Tiny and loud' },
  { secret: 'robin', clue: 'Red breast' },
  { secret: 'magpie', clue: 'One for sorrow' },
];

async function birds(change = {}) {
  const round = { mode: 'guess-the-word', title: MARKUP, start: '2026-12-01', entries: BIRDS, ...change };
  const { link } = (await app.server.post('/api/links', round)).body;
  return { link, id: ownSeriesId(link) };
}

async function win(page, word) {
  await untilStatus(page, 'playing');
  await enterWord(page, word);
  await untilStatus(page, 'won');
}

const card = (page) => page.locator('.own-card .daily-card');

test('one link is a daily from before its first day until after its last, on the player’s own calendar', async () => {
  const { link, id } = await birds({ start: '2026-12-02' });
  // In Los Angeles it is still 1 December.
  const page = await deviceAt(app, '2026-12-02T07:50Z', [], { timezoneId: 'America/Los_Angeles' });
  await page.goto(`/#/daily/${id}/2026-12-02`);
  await untilShown(page, 'Ask whoever sent you here');
  await page.goto(`/#/c/${link}.`);
  await untilShown(page, 'The first puzzle opens on 2 Dec 2026');
  await page.waitForURL(`**/#/daily/${id}`);
  await expectSound(page);

  await page.clock.fastForward('15:00');
  await untilShown(page, 'Tiny and loud');
  expect(await page.textContent('h1')).toContain('No. 1');
  await win(page, 'wren');
  await page.clock.fastForward('24:00:00');
  await press(page, 'Play today’s puzzle');
  await untilShown(page, 'Red breast');
  await enterWord(page, 'crane');
  await untilRemaining(page, 4);
  await page.goto('/#/today');
  await eventually(() => card(page).textContent()).toMatch(/<img.*No\. 2.*Continue.*1 day in a row/);
  await expectSound(page);
  await card(page).click();
  await page.reload();
  await untilShown(page, 'Red breast');
  await win(page, 'robin');
  expect(JSON.stringify(await stored(page))).not.toContain(link);
  await press(page, 'Share');
  await untilShown(page, `/#/daily/${id}/2026-12-03`);
  expect(await page.textContent('.result')).toMatch(/<img.*No\. 2/);
  await page.keyboard.press('Escape');

  await page.clock.fastForward('24:00:00');
  await press(page, 'Play today’s puzzle');
  await win(page, 'magpie');
  await eventually(() => page.textContent('.after-game')).toContain('3 days in a rowToday is its last day');
  await page.locator('.streak').click();
  await eventually(() => figures(page)).toMatchObject({ Played: '3', 'Days in a row': '3, best 3' });

  await page.clock.fastForward(3 * 86_400_000);
  await page.goto(`/#/daily/${id}`);
  await untilShown(page, 'It is over. The last puzzle was on 4 Dec 2026');
  await page.getByRole('link', { name: 'Open its archive' }).click();
  await eventually(() => page.locator('a.day').allTextContents()).toEqual(['2', '3', '4']);
  await page.locator(`a[href="#/table/${id}"]`).waitFor();
  await press(page, 'Copy embed code');
  expect(await page.locator('textarea').inputValue()).toContain(`/embed/#/c/${link}`);
  await expectSound(page);

  await press(page, 'Take it off Today');
  await untilShown(page, 'Your games of it are kept');
  await page.goto('/#/today');
  await page.locator('.daily-card').first().waitFor();
  expect(await card(page).count()).toBe(0);
  await page.goto(`/#/archive/${id}`);
  await press(page, 'Delete its link');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete its link' }).click();
  await page.waitForURL('**/#/today');
  await page.goto(`/#/statistics/daily-${id}`);
  await eventually(() => figures(page)).toMatchObject({ Played: '3' });
});

test('it waits for a connection, and says when the server’s keys have changed', async () => {
  const { link, id } = await birds({ mode: 'classic' });
  const page = await deviceAt(app, '2026-12-02T12:00Z');
  await page.goto(`/#/c/${link}`);
  await play(page, 'robin', 'won');

  const later = await birds({ start: '2099-01-01' });
  await page.goto(`/#/c/${later.link}`);
  await page.waitForURL(`**/#/daily/${later.id}`);
  await page.goto(`/#/daily/${later.id}/2099-01-02`);
  await untilShown(page, 'No daily is open');
  await page.locator('.no-puzzle a[href="#/today"]').waitFor();

  await page.route('**/api/**', (route) => route.abort());
  await page.goto(`/#/daily/${id}/2026-12-01`);
  await untilShown(page, 'This daily needs a connection');
  await page.unrouteAll();
  await untilShown(page, 'Tiny and loud');

  const other = await startServer({ bindings: { ...TEST_KEYS, TOKEN_KEYS: `new-${TEST_KEYS.TOKEN_KEYS}` } });
  try {
    await page.route('**/api/**', async (route) =>
      route.fulfill({
        response: await route.fetch({ url: other.url + new URL(route.request().url()).pathname }),
      }),
    );
    await play(page, 'w');
    await untilShown(page, 'Ask whoever set it for a new one');
    await page.goto(`/#/daily/${id}/2026-12-03`);
    await page.locator('.no-puzzle').getByText('Ask whoever set it for a new one').waitFor();
  } finally {
    await other.stop();
  }
});

test('an embed plays today’s puzzle with storage blocked', async () => {
  const { link } = await birds();
  const page = await deviceAt(app, '2026-12-03T12:00Z');
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await page.goto(`/embed/#/c/${link}`);
  await untilShown(page, 'One for sorrow');
  await page.reload();
  await untilShown(page, 'One for sorrow');
  await page.locator('h1').click();
  await win(page, 'magpie');
  await untilShown(page, 'Today is its last day');
});

test('the setter is told what is left out, when it ends and where the link fits, and does not count', async () => {
  const words = Array.from(
    { length: 400 },
    (_, at) => `zz${[...`${at}`].map((digit) => 'abcdefghij'[digit]).join('')}`,
  );
  const entries = ['barn owl', ...words.map((word) => `${word}\tA clue of some length`)].join('\n');
  const page = await deviceAt(app, '2026-12-02T12:00Z');
  await plant(
    page,
    [{ version: 1, id: 'birds', title: 'Birds', changedAt: 1, isDictionary: false, entries }],
    'lists',
  );
  await page.goto('/#/own-daily');
  await page.getByRole('link', { name: /^Birds/ }).click();
  await page.getByLabel('As in the list').check();
  expect(await page.textContent('.left-out')).toMatch(/barn owl \S/);
  await untilShown(page, 'from 2 Dec 2026 to 2 Dec 2027');
  await untilShown(page, 'enough for 400 days, and a daily has at most 366');
  const tooLong = () => page.locator('[data-fits="false"] b').allTextContents();
  expect(await tooLong()).toEqual(['QR code', 'Discord', 'Telegram']);
  await expectSound(page);

  await page.getByLabel('Number of days').fill('367');
  await press(page, 'Make the link');
  await eventually(() => page.textContent('.error')).toContain('from 1 to 366');
  await page.getByLabel('Number of days').fill('30');
  await page.getByLabel('Show the clues').uncheck();
  await eventually(tooLong).toEqual([]);
  const address = await makeLink(page);
  await page.reload();
  await page.getByRole('img', { name: /QR/ }).waitFor();
  expect(await page.textContent('main')).not.toContain('zza');
  await expectSound(page);

  await page.goto(address);
  await win(page, 'zza');
  await page.goto('/#/statistics');
  await untilShown(page, 'Nothing to count yet');
  await page.goto('/#/own-daily');
  await page.getByRole('link', { name: /Set by you/ }).click();
  expect(await page.getByLabel('Link', { exact: true }).inputValue()).toBe(address);
});
