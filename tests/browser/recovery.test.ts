// Play goes on, and nothing is lost or doubled, when a clock, the line or storage misbehaves.
import { describe, expect, test } from 'vitest';
import { FIRST_DAILY } from '../../shared/series.ts';
import { eventually, hurry, useApp } from '../support/browser.ts';
import { cutOff, fillStorage, HANGMAN_DAILY, pendingOf, untilDealt, WORD_DAILY } from '../support/hurry.ts';
import {
  dailyAnswer,
  enterWord,
  giveUp,
  openChosen,
  stored,
  untilRemaining,
  untilStatus,
} from '../support/player.ts';
import { startServer, TEST_KEYS } from '../support/server.ts';

const app = useApp();
const DAY = 86_400_000;

async function clockOffBy(ms) {
  const context = await app.profile({ timezoneId: 'UTC' });
  await context.clock.install({ time: Date.now() + ms });
  return context.newPage();
}

/** Holds replies back until the returned function is called. */
async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

describe('a wrong clock', () => {
  test('a letter typed at a daily that is not open yet does not keep the player there', async () => {
    const page = await clockOffBy(365 * DAY);
    const release = await holdBack(page, '**/api/games');
    await page.goto('/');
    await page.locator('[data-key="c"]').click();
    release();
    const dealt = async () => (await stored(page)).find(({ state }) => state)?.slot ?? '';
    await eventually(dealt).toContain(new Date().toISOString().slice(0, 10));
    await page.locator('[data-key="c"]').waitFor();
  });

  test('a year behind, Today goes by the server’s date', async () => {
    const page = await clockOffBy(-365 * DAY);
    await page.goto('/#/today');
    await page.getByText('goes by the server’s').waitFor();
    await eventually(() => page.innerText('main')).toMatch(/No\.\s\d/);
  });
});

test('a touch that begins before the ending and lifts after it does nothing', async () => {
  const game = { mode: 'guess-the-word', secret: 'crane' };
  const page = await openChosen(app, game, { hasTouch: true, isMobile: true });
  await untilDealt(page);
  await hurry(page);
  await page.keyboard.type('crane');
  const release = await holdBack(page, '**/api/guesses');
  await page.locator('[data-key="enter"]').tap({ trial: true });
  const { x, y, width, height } = await page.locator('[data-key="enter"]').boundingBox();
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 + 1;
  const touch = (type, after) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      timestamp: start + after,
      touchPoints: type === 'touchEnd' ? [] : [{ x: x + width / 2, y: y + height / 2 }],
    });
  await touch('touchStart', 0);
  await touch('touchEnd', 0.05);
  await touch('touchStart', 0.15);
  release();
  await page.waitForSelector('.ending');
  await page.evaluate(`window.strays = 0; document.addEventListener('click', () => strays++)`);
  await touch('touchEnd', 0.22);
  expect(await page.evaluate('new Promise((done) => setTimeout(() => done(strays), 100))')).toBe(0);
});

test('a begun challenge whose link no longer opens says so, and keeps no guess waiting', async () => {
  const first = await startServer();
  const made = await first.post('/api/links', { mode: 'classic', entries: [{ secret: 'banana' }] });
  const page = await app.visit(`${first.url}/#/c/${made.body.link}`);
  await untilDealt(page);
  await first.stop();
  const bindings = { ...TEST_KEYS, TOKEN_KEYS: `new-${TEST_KEYS.TOKEN_KEYS}` };
  const second = await startServer({ port: first.port, bindings });
  try {
    await page.keyboard.type('q');
    await page.getByText('was not made by this server').waitFor();
    await eventually(() => pendingOf(page)).toEqual([]);
  } finally {
    await second.stop();
  }
});

test('a phrase that a friend has just typed is played, whatever another tab has begun', async () => {
  const page = await app.visit('/#/six-guesses');
  const other = await page.context().newPage();
  await other.goto('/#/six-guesses');
  await other.getByLabel('Secret phrase').fill('banana split');
  await page.getByLabel('Secret phrase').fill('cat');
  await page.keyboard.press('Enter');
  await untilDealt(page);
  await other.keyboard.press('Enter');
  await eventually(async () => (await stored(other)).length).toBe(2);
  await eventually(() => other.locator('.phrase b').count()).toBe(11);
});

test('letters typed at the daily outlast a look at a finished game', async () => {
  const page = await app.visit(HANGMAN_DAILY);
  await untilDealt(page);
  await giveUp(page);
  await page.goto(WORD_DAILY);
  await untilStatus(page, 'playing');
  await page.keyboard.type('cra');
  await page.goBack();
  await untilStatus(page, 'lost');
  await page.goForward();
  await untilStatus(page, 'playing');
  await eventually(() => page.locator('.typed').count()).toBe(3);
});

test('yesterday’s puzzle is not offered once its waiting word has won it', async () => {
  const yesterday = new Date(Date.now() - DAY).toISOString().slice(0, 10);
  const page = await app.visit(`/#/daily/guess-the-word/${yesterday}`, { timezoneId: 'UTC' });
  await untilDealt(page);
  await cutOff(page);
  await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', yesterday));
  await eventually(() => pendingOf(page)).toHaveLength(1);
  await page.goto('about:blank');
  await page.unrouteAll();
  await page.goto('/');
  await eventually(async () => (await stored(page)).some(({ finished }) => finished)).toBe(true);
  await eventually(() => page.innerText('main')).not.toMatch(/yesterday/i);
});

describe('storage', () => {
  test('on a full device, the backup holds the game that could not be saved', async () => {
    const page = await app.visit('/#/classic');
    await untilDealt(page);
    await fillStorage(page);
    await page.keyboard.type('e');
    await giveUp(page);
    await page.evaluate(`location.hash = '#/backup'`);
    await eventually(() => page.innerText('main')).toContain('1 game on this device');
  });

  test('while saved games cannot be read, a begun daily is not played afresh', async () => {
    const page = await app.visit(WORD_DAILY);
    await enterWord(page, 'fjord');
    await eventually(async () => (await stored(page))[0]?.state?.game.moves).toHaveLength(1);
    await page.route(/reader-.*\.js/, (route) => route.abort());
    await page.reload();
    await page.getByText('Your saved games cannot be opened').waitFor();
    await enterWord(page, 'nymph');
    await page.unrouteAll();
    await page.reload();
    await untilRemaining(page, 4);
    expect(await stored(page)).toHaveLength(1);
  });

  test('a transaction that another tab holds open does not stop play', async () => {
    const page = await app.visit(WORD_DAILY);
    await untilDealt(page);
    const other = await page.context().newPage();
    await other.goto('/#/settings');
    await other.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('last-word').onsuccess = ({ target }) => {
            const store = target.result.transaction('games', 'readwrite').objectStore('games');
            const spin = () => Object.assign(store.count(), { onsuccess: spin });
            resolve(Boolean(spin()));
          };
        }),
    );
    await enterWord(page, 'fjord');
    await untilRemaining(page, 4);
    await other.close();
    await eventually(async () => (await stored(page))[0].state.game.moves).toHaveLength(1);
  });

  test.each(['throws', 'never answers'])('a win is saved when the first opening %s', async (way) => {
    const page = await clockOffBy(0);
    await page.addInitScript((way) => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function () {
        IDBFactory.prototype.open = open;
        if (way === 'throws') throw new DOMException('Lost.', 'UnknownError');
        return Object.assign(open.call(this, 'elsewhere'), { addEventListener() {} });
      };
    }, way);
    await page.goto(WORD_DAILY);
    await enterWord(page, await dailyAnswer(app.server, 'guess-the-word', FIRST_DAILY));
    // The app gives up on the database after five seconds, and then asks again at intervals.
    if (way === 'never answers') await page.clock.fastForward(5000);
    await untilStatus(page, 'won');
    await eventually(async () => {
      await page.clock.fastForward(1000);
      return (await stored(page))[0]?.finished;
    }).toBeDefined();
  });
});
