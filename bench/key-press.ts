// BOARDS_PEER_DIST names the built folder of another game of 32 boards, and BOARDS_PEER_CLICKS the labels to click,
// with commas between, to start one. It is then timed in the same way, in the same run.
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import { CODE, IN_LANGUAGE, PAGE } from './language.ts';
import { servePeer } from './peer.ts';
import type { Row } from './row.ts';
import { IS_SHORT, ms, newPhone, quantile, slowPage } from './slow-page.ts';
import { missesOf } from './solver-lists.ts';

const { PLAY_TEXT } = await import(`../web/text/${CODE}/first.ts`);
const { TOOL_TEXT } = await import(`../web/text/${CODE}/game.ts`);

const FRAME = 1000 / 60;
const LONG_TASK = 50;
const PAUSE = 120;
const LEAST_KEYS = 44;
const REFEREES = IS_SHORT ? ['device'] : ['worker', 'device'];

const wordKeys = (length, turns) => missesOf(length, turns).flatMap((word) => [...word, 'Enter']);

/** Half of the peer's published p95. */
const ENTER = 38;
const TEN_GUESSES =
  CODE === 'en' ? 'cafes lions dumpy wrath bilge vents jocks quips fazed oxide'.split(' ') : missesOf(5, 10);

const GAMES = [
  ['5 letters', { mode: 'guess-the-word', turns: 6 }, wordKeys(5, 5)],
  ['12×12 board', { mode: 'guess-the-word', length: 12 }, wordKeys(12, IS_SHORT ? 4 : 11)],
  ['Hangman', { mode: 'lives', lives: 12 }, [...'zetakoinjsr']],
];

/**
 * Runs in the page. A key's cost is its handlers plus the next frame's style, layout and paint;
 * the idle wait for that frame is the display's.
 */
function watch() {
  const seen = { costs: [], longest: 0, shift: 0, isPlaying: false };
  window.seen = seen;
  addEventListener(
    'keydown',
    ({ target }) => {
      // Enter on one of our buttons is how the benchmark gets to its next game.
      if (target.matches('.game button')) return;
      const start = performance.now();
      // Added now, so that it comes after every listener of the game, however new.
      addEventListener(
        'keydown',
        () => {
          const handlers = performance.now() - start;
          requestAnimationFrame(() => {
            const frame = performance.now();
            // At this priority it is the first task after the frame.
            scheduler.postTask(() => seen.costs.push(handlers + performance.now() - frame), {
              priority: 'user-blocking',
            });
          });
        },
        { once: true },
      );
    },
    true,
  );
  new PerformanceObserver((list) => {
    for (const { duration } of seen.isPlaying ? list.getEntries() : [])
      seen.longest = Math.max(seen.longest, duration);
  }).observe({ type: 'longtask' });
  new PerformanceObserver((list) => {
    for (const { value } of seen.isPlaying ? list.getEntries() : []) seen.shift += value;
  }).observe({ type: 'layout-shift' });
}

async function openAs(page, settings, address) {
  await page.addInitScript(
    (json) => localStorage.setItem('last-word.settings.1', json),
    JSON.stringify(settings),
  );
  await page.goto(address);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller && document.querySelector('[data-status]'),
  );
}

async function play(context, deal, keys, keepPuzzles) {
  const page = await slowPage(context);
  await openAs(page, { keepPuzzles, deals: [{ ...deal, ...IN_LANGUAGE }] }, `${PAGE}#/${deal.mode}`);
  await page.waitForTimeout(1000);
  await page.evaluate(watch);
  const button = (name) => page.getByRole('button', { name, exact: true });
  for (let pressed = 0; pressed < LEAST_KEYS; pressed += keys.length) {
    await page.evaluate(() => (seen.isPlaying = true));
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(key === 'Enter' || deal.mode !== 'guess-the-word' ? 5 * PAUSE : PAUSE);
    }
    await page.evaluate(() => (seen.isPlaying = false));
    if (await page.locator('[data-status=playing]').count()) {
      await button(PLAY_TEXT.giveUp).first().press('Enter');
      await button(TOOL_TEXT.giveUp).last().press('Enter');
    }
    await button(TOOL_TEXT.again).press('Enter');
    await page.waitForTimeout(10 * PAUSE);
  }
  const results = await page.evaluate(() => window.seen);
  await context.close();
  return results;
}

/** The first ten guesses at 32 boards. A reply adds rows, so shifts count only while letters are typed. */
async function playBoards(context, open) {
  const page = await slowPage(context);
  await open(page);
  await page.waitForTimeout(1000);
  await page.evaluate(watch);
  for (const word of TEN_GUESSES) {
    await page.evaluate(() => (seen.isPlaying = true));
    for (const letter of word) {
      await page.keyboard.press(letter);
      await page.waitForTimeout(PAUSE);
    }
    await page.evaluate(() => (seen.isPlaying = false));
    await page.keyboard.press('Enter');
    await page.waitForTimeout(8 * PAUSE);
  }
  const { costs, shift } = await page.evaluate(() => window.seen);
  await context.close();
  const isEnter = (at) => at % 6 === 5;
  return {
    letter: costs.filter((_, at) => !isEnter(at)),
    enter: costs.filter((_, at) => isEnter(at)),
    shift,
  };
}

async function timePeer(browser) {
  const { BOARDS_PEER_DIST, BOARDS_PEER_CLICKS } = process.env;
  if (!BOARDS_PEER_DIST) return undefined;
  const server = await servePeer(BOARDS_PEER_DIST);
  const context = await newPhone(browser, server.url);
  // Its adverts and fonts are not what is timed.
  await context.route(
    (url) => url.origin !== server.url,
    (route) => route.abort(),
  );
  return playBoards(context, async (page) => {
    await page.goto('/');
    for (const label of BOARDS_PEER_CLICKS?.split(',') ?? [])
      await page.getByText(label, { exact: true }).click();
  }).finally(server.stop);
}

async function boardsRows(browser, server): Promise<Row[]> {
  const peer = await timePeer(browser);
  const spread = (costs) => `median ${ms(quantile(costs, 0.5))}, p95 ${ms(quantile(costs, 0.95))}`;
  const baseline = (key, published) =>
    peer ? `peer in this run: ${spread(peer[key])}` : `peer's p95 ${published} ms`;
  const limit = peer ? quantile(peer.enter, 0.95) / 2 : ENTER;
  const rows = [];
  for (const referee of REFEREES) {
    const { letter, enter, shift } = await playBoards(await newPhone(browser, server.url), async (page) => {
      await openAs(page, { keepPuzzles: referee === 'device' }, `${PAGE}#/boards/32`);
    });
    rows.push(
      {
        what: `A letter to paint, CPU slowed 4×: 32 boards, ${referee}`,
        measured: `${spread(letter)}; shift ${Number(shift.toFixed(4))}`,
        target: `p95 ≤ ${ms(FRAME)}; no shift`,
        baseline: baseline('letter', 65),
        met: quantile(letter, 0.95) <= FRAME && shift === 0,
      },
      {
        what: `Enter to paint, CPU slowed 4×: 32 boards, ${referee}`,
        measured: spread(enter),
        target: `p95 ≤ ${ms(limit)}`,
        baseline: baseline('enter', 77),
        met: quantile(enter, 0.95) <= limit,
      },
    );
  }
  return rows;
}

export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const rows = [];
  for (const [name, deal, keys] of GAMES) {
    for (const referee of REFEREES) {
      const { costs, longest, shift } = await play(
        await newPhone(browser, server.url),
        deal,
        keys,
        referee === 'device',
      );
      const p95 = quantile(costs, 0.95);
      rows.push({
        what: `Key to paint, CPU slowed 4×: ${name}, ${referee}`,
        measured: `median ${ms(quantile(costs, 0.5))}, p95 ${ms(p95)}; ${longest ? `a task of ${ms(longest)}` : 'no long task'}; shift ${Number(shift.toFixed(4))}`,
        target: `p95 ≤ ${ms(FRAME)}; no task over ${LONG_TASK} ms; no shift`,
        met: p95 <= FRAME && longest === 0 && shift === 0,
      });
    }
  }
  rows.push(...(await boardsRows(browser, server)));
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
