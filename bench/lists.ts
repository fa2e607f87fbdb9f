// A long list in Chromium, from picking the file to playing it. Timed in the page, with its longest task.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/server.ts';
import type { Row } from './row.ts';

const IMPORT_MS = 2000;
const STEP_MS = 500;
const TASK_MS = 200;

/** Different words of 6 to 13 letters, in no order. */
const wordAt = (at) =>
  [...(((at * 7_368_787) % 26 ** 5).toString(26).padStart(5, '0') + 'bcadecoa'.slice(at % 8))]
    .map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .join('');

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(wordAt(at), at)).join('\r\n');

/** Runs in the page: takes each step as soon as its element is there, and stops at the last one's. */
async function inPage(steps) {
  let longest = 0;
  const note = (tasks) => {
    longest = Math.max(longest, ...tasks.map((task) => task.duration));
  };
  const tasks = new PerformanceObserver((list) => note(list.getEntries()));
  tasks.observe({ type: 'longtask' });
  let start = performance.now();
  for (const [selector, act, value] of steps) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    const element = document.querySelector(selector);
    if (act === 'click') element.click();
    if (act === 'type') Object.assign(element, { value }).dispatchEvent(new Event('input'));
    if (act === 'await-file') {
      await new Promise((resolve) => addEventListener('change', resolve, { capture: true }));
      start = performance.now();
    }
  }
  await new Promise(requestAnimationFrame);
  note(tasks.takeRecords());
  return { ms: performance.now() - start, longest };
}

const rowOf = (what, { ms, longest }, limit): Row => ({
  what,
  measured: `${Math.round(ms)} ms; longest task ${longest ? `${longest} ms` : 'under 50 ms'}`,
  target: `under ${limit} ms; no task over ${TASK_MS} ms`,
  met: ms < limit && longest <= TASK_MS,
});

export async function measure(): Promise<Row[]> {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  const folder = mkdtempSync(join(tmpdir(), 'last-word-lists-'));
  const rows: Row[] = [];
  let page;
  // The transpiler may wrap functions in a helper that the page lacks.
  const run = (steps) => page.evaluate(`const __name = (f) => f; (${inPage})(${JSON.stringify(steps)})`);
  const time = async (what, ...steps) => rows.push(rowOf(what, await run(steps), STEP_MS));

  async function pick(what, text, steps, limit = IMPORT_MS) {
    await page?.context().close();
    page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
    await page.goto(`${server.url}/#/lists`, { waitUntil: 'networkidle' });
    const path = join(folder, 'list.txt');
    writeFileSync(path, text);
    const timing = run([['[type=file]', 'await-file'], ...steps]);
    await page.setInputFiles('[type=file]', path);
    rows.push(rowOf(what, await timing, limit));
  }
  const saved = (count) => [['.list-save button', 'click'], [`[data-word-count="${count}"]`]];

  try {
    await pick('Refuse a file of 50 MB', 'word\n'.repeat(1e7), [['.error:not(:empty)']], STEP_MS);
    await pick('Import 30,000 words', lines(30_000, String), saved(30_000));
    await pick(
      'Import 10 MB of empty lines, then 30 words',
      '\n'.repeat(9_999_000) + lines(30, String),
      saved(30),
    );
    await pick('Preview 10 MB of words', lines(860_000, String), [['.list-save button']]);
    const withClue = (word, at) => `${word},"Clue, no. ${at}"`;
    await pick('Import 300,000 words with clues (CSV)', lines(300_000, withClue), saved(300_000));
    await pick('Import 300,000 words, pick to saved', lines(300_000, String), saved(300_000));

    const toLists = [['a[href="#/lists"]', 'click'], ['[data-word-count]']];
    await time('Open that list to edit', ['.list-card footer a[href^="#/lists/"]', 'click'], ['.editable']);
    await time('Find an entry in it', ['[type=text]', 'type', wordAt(299_992)], ['tbody tr:only-child']);
    const edit = [['tbody button', 'click'], ['dialog input', 'type', 'changed'], ['dialog']];
    await run(edit);
    await time('Save a change to it', ['dialog .primary', 'click'], ['.list-news:not(:empty)']);
    await time('Open the lists screen', ...toLists);
    for (const mode of ['classic', 'guess-the-word']) {
      await time(`Start ${mode} from it`, [`.list-card a[href$="/${mode}"]`, 'click'], ['[data-status]']);
      await run([['[data-tool=hint]', 'click'], ['.hints button']]);
      await time(
        `Count its words in ${mode}`,
        ['.hints button', 'click'],
        ['.status p:not([data-tone=intro])'],
      );
      await page.goBack();
      await page.waitForSelector('[data-word-count]');
    }
    return rows;
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    rmSync(folder, { recursive: true });
  }
}
