// German and Polish have the longest words, so their screens are the hardest to fit on a small phone.
import { describe, expect, test } from 'vitest';
import { deviceAt } from '../history/device.ts';
import { longHistory } from '../history/long-history.ts';
import { eventually, useApp } from '../support/browser.ts';
import { enterWord, secretIn, stored, untilRemaining, untilStatus } from '../support/player.ts';
import { load } from '../text/lines.ts';

const app = useApp();
const SMALL = { viewport: { width: 320, height: 568 } };

/** Runs in the page: what is wider than the screen, and each text that is wider than its box. */
function overflowing() {
  const found = [...document.querySelectorAll('html, main, dialog[open]')].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  for (const each of document.querySelectorAll('h1, h2, h3, p, a, button, label, legend, dt, dd, th, td')) {
    if (each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1) found.push(each);
  }
  return found.map((each) => `${each.tagName}: ${each.textContent.slice(0, 40)}`);
}

describe.each(['de', 'pl'])('%s fits 320 pixels', async (code) => {
  const files = ['first', 'game', 'friends', 'lists', 'share', 'history'];
  const TEXT = Object.assign({}, ...(await Promise.all(files.map((file) => load(code, `${file}.ts`)))));
  const { PLAY_TEXT, TOOL_TEXT, WORD_EXAMPLE, IMPORT_TEXT, LINK_TEXT, PASS_TEXT } = TEXT;

  function tourOf(page) {
    const fits = async (name, ready = 'main h1') => {
      await page.waitForSelector(ready);
      // An ending's scores come after it.
      await eventually(() => page.locator('[data-glance]', { hasText: '…' }).count()).toBe(0);
      expect.soft(await page.evaluate(overflowing), name).toEqual([]);
    };
    const press = (name) => page.getByRole('button', { name, exact: true }).last().press('Enter');
    const open = async (path, ready) => {
      await page.goto('about:blank');
      await page.goto(`/${code}/#/${path}`);
      await fits(path, ready);
    };
    const sheet = async (name) => {
      await press(name);
      await fits(name, 'dialog[open]');
      await page.keyboard.press('Escape');
    };
    const giveUp = async () => {
      await press(PLAY_TEXT.giveUp);
      await fits('giving up', 'dialog[open]');
      await press(TOOL_TEXT.giveUp);
      await fits('a loss', '[data-status="lost"] [data-glance]');
    };
    return { fits, press, open, sheet, giveUp };
  }

  test('a word game, its sheets, ending and review', async () => {
    const page = await app.visit(`/${code}/#/guess-the-word`, SMALL);
    const { fits, sheet, open } = tourOf(page);
    await untilStatus(page, 'playing');
    await eventually(() => stored(page)).toHaveLength(1);
    const secret = await secretIn(page, app.server, (await stored(page))[0].slot);
    await enterWord(page, secret === WORD_EXAMPLE.guess ? WORD_EXAMPLE.secret : WORD_EXAMPLE.guess);
    await untilRemaining(page, 4);
    await fits('the board');
    for (const tool of ['options', 'howToPlay', 'hint', 'recap']) await sheet(PLAY_TEXT[tool]);
    await page.evaluate(() => document.activeElement.blur());
    // Playwright sends no key events for letters that an American keyboard lacks.
    for (const key of secret) await page.locator('body').dispatchEvent('keydown', { key });
    await page.keyboard.press('Enter');
    await fits('a win', '[data-glance="skill"] b');
    await page.getByRole('link', { name: TOOL_TEXT.review }).click();
    await fits('the review', '[data-race]');
    await open('', '[data-status]');
  });

  test('several boards', async () => {
    const page = await app.visit('about:blank', SMALL);
    const { fits, open, sheet, giveUp } = tourOf(page);
    await open('boards/8', '[data-status="playing"]');
    await enterWord(page, WORD_EXAMPLE.guess);
    await fits('the boards', '.row [data-mark]');
    await sheet(PLAY_TEXT.options);
    await sheet(PLAY_TEXT.hint);
    await giveUp();
  });

  test('each Hangman', async () => {
    const page = await app.visit('about:blank', SMALL);
    const { fits, open, sheet, giveUp } = tourOf(page);
    await open('six-guesses', 'main input');
    for (const path of ['pioneers', 'lives', 'classic']) await open(path, '[data-tool=hint]:enabled');
    await sheet(PLAY_TEXT.options);
    await sheet(PLAY_TEXT.howToPlay);
    await open('daily/classic', '[data-status="playing"]');
    await page.keyboard.type('eax');
    await fits('the board', '[data-key=x][data-mark]:not([data-mark=pending])');
    await giveUp();
    await open('today', '.daily-card');
  });

  test('the history and the settings', async () => {
    const page = await deviceAt(app, '2026-12-07T18:00Z', longHistory(60), SMALL);
    const { fits, open } = tourOf(page);
    await open('archive', '.calendar');
    await open('backup', '.holding');
    await open('settings');
    await open('statistics', '.guess-chart');
    await page.locator('select').first().selectOption({ label: TEXT.STATISTICS_TEXT.allGames });
    await fits('all games', '.by-game');
    await open('install');
  });

  test('friends, lists and a round', async () => {
    const page = await app.visit('about:blank', SMALL);
    const { fits, open, press, giveUp } = tourOf(page);
    for (const path of ['friends', 'challenge', 'pass']) await open(path);
    await press(PASS_TEXT.start);
    await fits('setting a secret', 'main input[type=password]');
    await open('lists');
    await page.locator('textarea').fill(`${IMPORT_TEXT.example}\n123`);
    await fits('a new list', 'table');
    await press(IMPORT_TEXT.save);
    const edit = page.getByRole('link', { name: TEXT.LISTS_TEXT.edit });
    await edit.waitFor();
    await fits('a saved list');
    await edit.click();
    await edit.waitFor({ state: 'detached' });
    await fits('editing', 'table');
    await open('round', 'main a[href^="#/round/"]');
    await page.locator('main a[href^="#/round/"]').click();
    await fits('setting a round', `button:has-text("${TEXT.SET_TEXT.make}")`);
    await press(TEXT.SET_TEXT.make);
    const link = await page.getByLabel(TEXT.SET_TEXT.link, { exact: true }).inputValue();
    await fits('a link');
    await open(link.split('#/')[1], `button:has-text("${LINK_TEXT.start}")`);
    await press(LINK_TEXT.start);
    for (const onward of [LINK_TEXT.next, LINK_TEXT.next, LINK_TEXT.seeSummary]) {
      await untilStatus(page, 'playing');
      await giveUp();
      await press(onward);
    }
    await fits('the summary', 'table');
  });
});
