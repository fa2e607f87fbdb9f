import { launchChromium } from '../tests/support/chromium.ts';
import { giveUp } from '../tests/support/player.ts';
import { startServer } from '../tests/support/server.ts';
import type { Row } from './row.ts';
import { ms, newPhone, quantile, slowPage } from './slow-page.ts';
import { ownAnswers } from './solver-lists.ts';

const FRAME = 1000 / 60;
const LONG_TASK = 50;
const PAUSE = 120;
const LEAST_KEYS = 44;

/** Plurals are accepted but never answers, so the game does not end early. */
const wordKeys = (length, turns) =>
  ownAnswers(length - 1)
    .filter((word) => word.endsWith('tion') || word.endsWith('ock'))
    .slice(0, turns)
    .flatMap((word) => [...word, 's', 'Enter']);

const GAMES = [
  ['5 letters', { mode: 'guess-the-word', turns: 6 }, wordKeys(5, 5)],
  ['12×12 board', { mode: 'guess-the-word', length: 12 }, wordKeys(12, 11)],
  ['Hangman', { mode: 'lives', lives: 12, category: 'sayings' }, [...'zetaqoinxsr']],
];

/**
 * Runs in the page. A key's cost is its handlers plus the next frame's style, layout and paint;
 * the idle wait for that frame is the display's.
 */
function watch() {
  const seen = { costs: [], longest: 0, shift: 0, isPlaying: false };
  window.seen = seen;
  let start = 0;
  addEventListener('keydown', () => (start = performance.now()), true);
  addEventListener('keydown', () => {
    const handlers = performance.now() - start;
    requestAnimationFrame(() => {
      const frame = performance.now();
      // At this priority it is the first task after the frame.
      scheduler.postTask(() => seen.costs.push(handlers + performance.now() - frame), {
        priority: 'user-blocking',
      });
    });
  });
  new PerformanceObserver((list) => {
    for (const { duration } of seen.isPlaying ? list.getEntries() : [])
      seen.longest = Math.max(seen.longest, duration);
  }).observe({ type: 'longtask' });
  new PerformanceObserver((list) => {
    for (const { value } of seen.isPlaying ? list.getEntries() : []) seen.shift += value;
  }).observe({ type: 'layout-shift' });
}

async function play(context, deal, keys, keepPuzzles) {
  const page = await slowPage(context);
  await page.addInitScript(
    (json) => localStorage.setItem('last-word.settings.1', json),
    JSON.stringify({ keepPuzzles, deals: [deal] }),
  );
  await page.goto(`/#/${deal.mode}`);
  await page.waitForFunction(
    () => navigator.serviceWorker.controller && document.querySelector('[data-status]'),
  );
  await page.waitForTimeout(1000);
  await page.evaluate(watch);
  for (let pressed = 0; pressed < LEAST_KEYS; pressed += keys.length) {
    await page.evaluate(() => (seen.isPlaying = true));
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(key === 'Enter' || deal.mode !== 'guess-the-word' ? 5 * PAUSE : PAUSE);
    }
    await page.evaluate(() => (seen.isPlaying = false));
    if (await page.locator('[data-status=playing]').count()) await giveUp(page);
    await page.getByRole('button', { name: 'Play again' }).click();
    await page.waitForTimeout(10 * PAUSE);
  }
  const results = await page.evaluate(() => window.seen);
  await context.close();
  return results;
}

export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const rows = [];
  for (const [name, deal, keys] of GAMES) {
    for (const referee of ['worker', 'device']) {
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
  await Promise.all([browser.close(), server.stop()]);
  return rows;
}
