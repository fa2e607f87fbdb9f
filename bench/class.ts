// How soon a class's results open, and what pasting its hand-ins costs.
import type { Page } from 'playwright-core';
import { addressOf, classOf, madeOf, openClass, roundOf } from '../tests/class/pupils.ts';
import { startServer } from '../tests/support/server.ts';
import { onDisk } from './on-disk.ts';
import type { Row } from './row.ts';
import { ms, quantile, repeat } from './slow-page.ts';

const USUAL = 35;
const WORDS = 50;
const TARGET_MS = 200;
const RUNS = 7;
/** For the browser to be done with the last page. */
const SETTLE_MS = 700;

/** Runs in the page, and notes the time since navigation of the first frame after every pupil's row is drawn. */
const watch = (
  pupils: number,
): string => `window.shown = new Promise((resolve) => new MutationObserver(() => {
  if (document.querySelectorAll('[data-pupil]').length === ${pupils})
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))`;

const timeOf = (page: Page, action: string): Promise<number> =>
  page.evaluate(`{ const start = performance.now(); ${action}; shown.then((end) => end - start); }`);

async function timeCold(page: Page, href: string): Promise<number> {
  await page.goto('about:blank');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto(`/${href}`, { waitUntil: 'commit' });
  return page.evaluate('shown');
}

/** In a page that has just loaded the list of rounds, and none of this screen's code. */
async function timeTap(page: Page, href: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto('/#/friends');
  await page.waitForTimeout(2 * SETTLE_MS);
  return timeOf(page, `location.hash = '${href}'`);
}

function rowsFor(url: string, pupils: number): Promise<Row[]> {
  return onDisk({ baseURL: url, viewport: { width: 1280, height: 800 } }, async (context) => {
    await context.addInitScript(watch(pupils));
    const page = await context.newPage();
    const made = madeOf(roundOf(WORDS));
    const href = `#/class/${made.id}`;
    await openClass(page, made);
    await page.getByLabel('Paste their links').fill(classOf(made, pupils).map(addressOf).join('\n'));
    await page.waitForTimeout(SETTLE_MS);
    const pasting = await timeOf(page, `document.querySelector('.intake form').requestSubmit()`);
    const tapped = quantile(await repeat(RUNS, () => timeTap(page, href)), 0.5);
    const cold = quantile(await repeat(RUNS, () => timeCold(page, href)), 0.5);

    const row = (what: string, time: number): Row => ({
      what: `${what}, ${pupils} pupils by ${WORDS} words`,
      measured: ms(time),
      target: '',
    });
    const goal = pupils === USUAL && { target: `under ${TARGET_MS} ms`, met: tapped < TARGET_MS };
    return [
      { ...row('Class results from a tap in the open app', tapped), ...goal },
      row('Class results from a cold page', cold),
      row('Adding pasted hand-ins', pasting),
    ];
  });
}

export async function measure(sizes = [USUAL, 10 * USUAL]): Promise<Row[]> {
  const server = await startServer();
  try {
    const rows: Row[] = [];
    for (const size of sizes) rows.push(...(await rowsFor(server.url, size)));
    return rows;
  } finally {
    await server.stop();
  }
}
