// How soon a long history shows its statistics, and what importing and exporting it cost.
import type { BrowserContext, Page } from 'playwright-core';
import { asFile, importFile, plant } from '../tests/history/device.ts';
import { longHistory } from '../tests/history/long-history.ts';
import { fileOf } from '../tests/history/records.ts';
import { startServer } from '../tests/support/server.ts';
import { onDisk } from './on-disk.ts';
import type { Row } from './row.ts';
import { ms, quantile, repeat } from './slow-page.ts';

const USUAL = 20_000;
const TARGET_MS = 200;
const RUNS = 7;
/** For the browser to be done with the last page. */
const SETTLE_MS = 700;
/** Played since the statistics were last opened. */
const NEW_GAMES = 20;

/** Runs in the page, and notes the time since navigation of the first frame after each screen is drawn. */
const WATCH = `window.shown = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelector('.headline, .calendar, .holding'))
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))`;

async function timeOnce(page: Page, screen: string): Promise<number> {
  await page.goto('about:blank');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(`/#/${screen}`, { waitUntil: 'commit' });
  return page.evaluate('shown');
}

/** From the first tap on Statistics, in a page that has just loaded another screen. */
async function timeTap(page: Page): Promise<number> {
  await page.goto('about:blank');
  await page.goto('/#/settings');
  await page.waitForTimeout(2 * SETTLE_MS);
  return page.evaluate(`{
    const start = performance.now();
    document.querySelector('[href="#/statistics"]').click();
    shown.then((end) => end - start);
  }`);
}

const median = async (page: Page, screen: string): Promise<number> =>
  quantile(await repeat(RUNS, () => timeOnce(page, screen)), 0.5);

async function rowsFor(context: BrowserContext, count: number): Promise<Row[]> {
  context.setDefaultTimeout(300_000);
  await context.addInitScript(WATCH);
  const page = await context.newPage();
  const games = longHistory(count, { seed: count + 7 });
  const file = asFile(fileOf(games.slice(0, -NEW_GAMES)));

  const start = performance.now();
  await importFile(page, file);
  const importing = performance.now() - start;
  await plant(page, games.slice(-NEW_GAMES));
  const statistics = await median(page, 'statistics');
  const tapped = quantile(await repeat(RUNS, () => timeTap(page)), 0.5);
  const archive = await median(page, 'archive');
  const exporting = await timeOnce(page, 'backup');
  await plant(
    page,
    Array.from({ length: 32 }, (_, at) => ['thrown away', at]),
    'summaries',
  );
  const rebuilding = await timeOnce(page, 'statistics');

  const row = (what: string, time: number): Row => ({
    what: `${what}, ${count.toLocaleString('en')} games`,
    measured: ms(time),
    target: '',
  });
  const goal = (time: number) =>
    count === USUAL && { target: `under ${TARGET_MS} ms`, met: time < TARGET_MS };
  return [
    { ...row('Statistics from a cold page', statistics), ...goal(statistics) },
    { ...row('Statistics from a tap in the open app', tapped), ...goal(tapped) },
    row('Statistics with no summaries yet', rebuilding),
    row('Archive from a cold page', archive),
    row('Import', importing),
    row('Export', exporting),
  ];
}

export async function measure(sizes = [USUAL / 10, USUAL]): Promise<Row[]> {
  const server = await startServer();
  try {
    const rows: Row[] = [];
    for (const size of sizes)
      rows.push(
        ...(await onDisk({ baseURL: server.url, viewport: { width: 390, height: 844 } }, (context) =>
          rowsFor(context, size),
        )),
      );
    return rows;
  } finally {
    await server.stop();
  }
}
