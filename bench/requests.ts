// What a day's play costs in requests to the worker, which are all that Cloudflare counts.
import { addDays, latestBegunDate, localDate } from '../shared/calendar.ts';
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import type { Row } from './row.ts';

const FREE_A_DAY = 100_000;
const MISSES = ['fjord', 'nymph', 'waltz', 'quick', 'glyph'];
/** For requests that follow from a step without showing on the screen. */
const QUIET_MS = 1000;

/** Plays so many turns in all, a miss or a few before the answer. */
function guessesFor({ mode, secret }, turns: number): string[] {
  if (mode === 'classic') {
    const hits = [...new Set<string>(secret.match(/[a-z]/g))];
    const misses = [...'qzxjvkwfbyg'].filter((letter) => !hits.includes(letter));
    return [...misses.slice(0, Math.min(5, Math.max(0, turns - hits.length))), ...hits];
  }
  const words = secret.split(/\W/);
  return [...MISSES.filter((word) => !words.includes(word)).slice(0, turns - words.length), ...words];
}

async function play(page, daily, turns: number): Promise<void> {
  await page.waitForSelector(`[data-mode="${daily.mode}"][data-status="playing"]`);
  await page.waitForTimeout(QUIET_MS);
  for (const guess of guessesFor(daily, turns)) {
    await page.keyboard.type(guess);
    if (guess.length > 1) await page.keyboard.press('Enter');
  }
  await page.waitForSelector('[data-status="won"]');
}

/** To another app and back. */
async function lookAway(page): Promise<void> {
  for (const hidden of [true, false]) {
    await page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
  }
  await page.waitForTimeout(QUIET_MS);
}

/** A device that was last here yesterday, and so lacks the newest dailies. */
async function returningDevice(browser, baseURL: string, isInstalled: boolean) {
  const context = await browser.newContext({ baseURL, reducedMotion: 'reduce' });
  if (isInstalled) await context.addInitScript('navigator.standalone = true');
  const page = await context.newPage();
  const newest = latestBegunDate(Date.now());
  await page.route('**/api/dailies*', async (route) => {
    const { dailies } = await (await route.fetch()).json();
    await route.fulfill({ json: { dailies: dailies.filter(({ date }) => date <= addDays(newest, -1)) } });
  });
  await page.goto('/#/today');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(QUIET_MS);
  await page.close();
  return context;
}

async function countDay(context, [word, hangman, four]): Promise<{ short: number; full: number }> {
  let count = 0;
  context.on('request', (request) => {
    if (new URL(request.url()).pathname.startsWith('/api/')) count++;
  });
  const page = await context.newPage();
  await page.goto('/');
  await play(page, word, 4);
  await lookAway(page);
  const short = count;

  await page.goto('/#/today');
  await page.goto('/#/daily/classic');
  await play(page, hangman, 10);
  await lookAway(page);
  await page.goto('about:blank');
  await page.goto('/#/daily/four');
  await play(page, four, 8);
  await page.goto('/#/statistics');
  await lookAway(page);
  return { short, full: count };
}

export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const row = (what: string, count: number, most: number): Row => ({
    what: `Worker requests, ${what}`,
    measured: `${count}: ${Math.floor(FREE_A_DAY / count).toLocaleString('en')} players a day on the free plan`,
    target: `≤ ${most}`,
    met: count <= most,
  });
  try {
    const { dailies } = (await server.request(`/api/dailies?from=${localDate(new Date())}&boards=4`)).body;
    const tab = await countDay(await returningDevice(browser, server.url, false), dailies);
    const installed = await countDay(await returningDevice(browser, server.url, true), dailies);
    // In a tab, one to deal each game and one a guess. Installed, one each time that the app is started,
    // and one to deal a daily that it has yet to fetch.
    const hangmanTurns = guessesFor(dailies[1], 10).length;
    return [
      row('the Daily Word in a tab', tab.short, 5),
      row('all three dailies in a tab', tab.full, 3 + 4 + hangmanTurns + 8),
      row('the Daily Word, installed', installed.short, 2),
      row('all three dailies, installed and started twice', installed.full, 3),
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
