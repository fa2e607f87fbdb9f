import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import type { Row } from './row.ts';
import { ms, newPhone, quantile, repeat, slowPage } from './slow-page.ts';

const TARGET = 200;
const RUNS = 11;

/** Runs in the page: notes when the keys appear, and when the saved game is on the board. */
function watch() {
  let keys = 0;
  window.times = new Promise((resolve) => {
    new MutationObserver(() => {
      keys ||= document.querySelector('[data-key]') ? performance.now() : 0;
      if (document.querySelector('[data-status]')) resolve({ keys, game: performance.now() });
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

/** Each start is a new page, served by the service worker with the server stopped. */
export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const context = await newPhone(browser, server.url);
  const first = await context.newPage();
  await first.goto('/');
  await first.keyboard.type('soare\n');
  await first.waitForFunction(
    () => navigator.serviceWorker.controller && document.querySelector('.row [data-mark]'),
  );
  await first.close();
  await server.stop();

  const runs = await repeat(RUNS, async () => {
    const page = await slowPage(context);
    await page.addInitScript(watch);
    await Promise.all([
      page.goto('/', { waitUntil: 'commit' }),
      new Promise((done) => setTimeout(done, 700)),
    ]);
    const times = await page.evaluate(() => window.times);
    await page.close();
    return times;
  });
  await browser.close();

  return Object.entries({ keys: 'the keys', game: 'the saved game' }).map(([moment, name]) => {
    const time = quantile(
      runs.map((run) => run[moment]),
      0.5,
    );
    return {
      what: `Cold start offline until ${name}, CPU slowed 4×`,
      measured: ms(time),
      target: `≤ ${TARGET} ms`,
      met: time <= TARGET,
    };
  });
}
