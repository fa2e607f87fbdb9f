// How soon a family's table shows after a year of results, and what pasting a long chat costs.
import type { Page } from 'playwright-core';
import { addDays } from '../shared/calendar.ts';
import { FIRST_DAILY } from '../shared/series.ts';
import { upTo } from '../shared/solver/lists.ts';
import { chatOf, senderOf, weekOf } from '../tests/family/samples.ts';
import { agreeOnTime } from '../tests/history/device.ts';
import { startServer } from '../tests/support/server.ts';
import { onDisk } from './on-disk.ts';
import type { Row } from './row.ts';
import { ms, quantile, repeat } from './slow-page.ts';

const USUAL = 12;
const WEEKS = 52;
const TODAY = addDays(FIRST_DAILY, 7 * WEEKS - 1);
const MEGABYTE = 1_000_000;
const RUNS = 5;
/** For the browser to be done with the last page. */
const SETTLE_MS = 700;

/** The first never loses, so that the table must read the whole year for that streak. */
const turnOf = (who: number, day: number): number => 2 + ((who * 7 + day * day + day) % (who ? 5 : 4));

/** Everyone's link of one day, with the week before it. */
const linksOn = (day: number, count: number): string =>
  chatOf(
    upTo(count).map((who) => {
      const turns = upTo(8).map((at) => (day - 7 + at < 0 ? 0 : turnOf(who, day - 7 + at)));
      return weekOf(senderOf(`Aunt ${who}`, String(who).padStart(7, '0')), addDays(FIRST_DAILY, day), turns);
    }),
  );

/** Runs in the page: the time since navigation of the first frame that shows this. */
const WATCH = `window.when = (selector) => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(selector)) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true, attributes: true }));
window.shown = Promise.all([when('.standings tbody'), when('.standings[aria-busy="false"]')])`;

async function timeTable(page: Page): Promise<number[]> {
  await page.goto('about:blank');
  await page.waitForTimeout(SETTLE_MS);
  await page.goto('/#/table', { waitUntil: 'commit' });
  return page.evaluate('shown');
}

async function timePaste(page: Page, chat: string): Promise<number> {
  await timeTable(page);
  await page.evaluate((text) => Object.assign(globalThis, { chat: text }) && 0, chat);
  return page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', chat);
    const [start, told] = [performance.now(), when('.chat-report b')];
    document.querySelector('.chat').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    told.then((end) => end - start);
  }`);
}

function onDevice(url: string, work: (page: Page) => Promise<Row[]>): Promise<Row[]> {
  const options = { baseURL: url, viewport: { width: 390, height: 844 }, timezoneId: 'UTC' };
  return onDisk(options, async (context) => {
    context.setDefaultTimeout(300_000);
    // Playwright's clock would replace `performance.now` too.
    await context.addInitScript(`{
      const ahead = Date.parse('${TODAY}T12:00Z') - Date.now();
      window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return super.now() + ahead; }
      };
    }`);
    await context.addInitScript(agreeOnTime);
    await context.addInitScript(WATCH);
    return work(await context.newPage());
  });
}

const row = (what: string, time: number): Row => ({ what, measured: ms(time), target: '' });

async function tableRows(page: Page, count: number): Promise<Row[]> {
  await timePaste(
    page,
    upTo(WEEKS)
      .map((week) => linksOn(7 * week + 6, count))
      .join(''),
  );
  for (let seated = 0; seated < count; ) {
    const button = page.getByRole('button', { name: /^Add these/ });
    seated += Number((await button.textContent())?.match(/\d+/));
    await button.press('Enter');
    await page.locator('.standings tbody').nth(seated).waitFor();
  }
  const runs = await repeat(RUNS, () => timeTable(page));
  const median = (at: number): number =>
    quantile(
      runs.map((run) => run[at]),
      0.5,
    );
  return [
    row(`The table from a cold page, ${count} people over a year`, median(0)),
    row(`The same, until a year-long streak is counted`, median(1)),
  ];
}

async function chatRows(page: Page): Promise<Row[]> {
  let chat = '';
  for (let day = 0; chat.length < MEGABYTE; day++) chat += linksOn(day, USUAL);
  const links = (chat.split('#/r/').length - 1).toLocaleString('en');
  return [
    row(`Pasting a chat of 1 MB, with ${links} links`, await timePaste(page, chat)),
    row('Pasting it again', await timePaste(page, chat)),
  ];
}

export async function measure(counts = [USUAL, 10 * USUAL]): Promise<Row[]> {
  const server = await startServer();
  try {
    const rows: Row[] = [];
    for (const count of counts) rows.push(...(await onDevice(server.url, (page) => tableRows(page, count))));
    return [...rows, ...(await onDevice(server.url, chatRows))];
  } finally {
    await server.stop();
  }
}
