// PEER_DIST names another game's built folder, and PEER_JUDGED the selector of a marked tile in it.
// It is then served and timed in the same way, in the same run.
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import { CODE, PAGE } from './language.ts';
import { servePeer } from './peer.ts';
import type { Row } from './row.ts';
import { IS_SHORT, ms, newPhone, quantile, repeat, slowPage } from './slow-page.ts';
import { missesOf } from './solver-lists.ts';

const SLOW_4G = { latency: 150, kbps: 1600 };
const SLOW_3G = { latency: 400, kbps: 400 };
const RUNS = IS_SHORT ? 3 : 7;
const PEER_WORD = 'soare';

/** Runs in the page: notes when the keys appear, types a word that instant, and notes when it is marked. */
function watch({ judged, word }) {
  let ready = 0;
  window.times = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector(judged)) resolve({ ready, judged: performance.now() });
      if (ready || document.querySelectorAll('button').length < 26) return;
      ready = performance.now();
      setTimeout(() => {
        for (const key of [...word, 'Enter']) {
          for (const type of ['keydown', 'keyup'])
            document.body.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
        }
      });
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

async function visit(browser, { server, judged, word, path }, network) {
  const context = await newPhone(browser, server.url);
  const page = await slowPage(context, network);
  await page.addInitScript(watch, { judged, word });
  // Playwright's own scripts would compete with the page's for the slowed CPU.
  await Promise.all([
    page.goto(path, { waitUntil: 'commit' }),
    new Promise((done) => setTimeout(done, network.latency * 7)),
  ]);
  const times = await page.evaluate(() => window.times);
  await context.close();
  return times;
}

async function startPeer(folder, judged) {
  if (!judged) throw new Error('PEER_DIST needs PEER_JUDGED, the selector of a marked tile.');
  return { server: await servePeer(folder), judged, word: PEER_WORD, path: '/' };
}

export async function measure(): Promise<Row[]> {
  const { PEER_DIST, PEER_JUDGED } = process.env;
  const word = CODE === 'en' ? PEER_WORD : missesOf(5, 1)[0];
  const games = [{ server: await startServer(), judged: '.row [data-mark]', word, path: PAGE }];
  if (PEER_DIST) games.push(await startPeer(PEER_DIST, PEER_JUDGED));
  const browser = await launchChromium();

  /** Medians for each game. They take turns, so that a busy moment costs both alike. */
  async function medians(network) {
    const runs = await repeat(RUNS, async () => {
      const times = [];
      for (const game of games) times.push(await visit(browser, game, network));
      return times;
    });
    const median = (index, moment) =>
      quantile(
        runs.map((run) => run[index][moment]),
        0.5,
      );
    return games.map((_, index) => ({ ready: median(index, 'ready'), judged: median(index, 'judged') }));
  }

  try {
    const [[ours3, peer3], [ours4, peer4]] = [await medians(SLOW_3G), await medians(SLOW_4G)];
    const row = (what, ours, peer, published, share) => ({
      what,
      measured: ms(ours),
      target: `≤ ${ms(share * (peer ?? published))}`,
      baseline: peer ? `peer in this run ${ms(peer)}` : `best peer's keys ${ms(published)}`,
      met: ours <= share * (peer ?? published),
    });
    return [
      row('First visit until the keys, slow 3G', ours3.ready, peer3?.ready, 2331, 0.5),
      row('First visit until the keys, slow 4G', ours4.ready, peer4?.ready, 843, 0.6),
      row('First visit until a guess is judged, slow 4G', ours4.judged, peer4?.judged, 843, 1),
    ];
  } finally {
    await Promise.all([browser.close(), ...games.map(({ server }) => server.stop())]);
  }
}
