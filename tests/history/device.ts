// A player's device in the browser: what it holds, and what its statistics say.
import { putRecords } from '../support/database.ts';

/** Writes records from a screen that opens the database but starts no game. */
export async function plant(page, records, store = 'games') {
  await page.goto('/#/archive');
  await page.waitForSelector('.calendar');
  await putRecords(page, store, records);
  await page.goto('about:blank');
}

/** Runs in the page: the worker's replies carry the page's own time, as if both clocks had been set. */
export function agreeOnTime() {
  const { get } = Headers.prototype;
  Headers.prototype.get = function (name) {
    return name === 'date' ? new Date().toUTCString() : get.call(this, name);
  };
}

/** A page whose clock starts at `time`, on a new profile that holds these games. */
export async function deviceAt(app, time, games = [], options = {}) {
  const context = await app.profile({ timezoneId: 'UTC', ...options });
  await context.clock.install({ time });
  await context.addInitScript(agreeOnTime);
  const page = await context.newPage();
  if (games.length > 0) await plant(page, games);
  return page;
}

/** The figures at the head of the statistics, such as `{ Played: '3', 'Wins in a row': '2, best 2' }`. */
export const figures = (page) =>
  page.$$eval('.headline div', (cells) =>
    Object.fromEntries(
      cells.map((cell) => {
        const [name, ...values] = [...cell.children].map((part) => part.textContent);
        return [name, values.join(', ')];
      }),
    ),
  );

const told = async (page) => {
  await page.waitForSelector('.import-report:has(a, .error)');
  return page.textContent('.import-report');
};

async function openBackup(page) {
  await page.goto('about:blank');
  await page.goto('/#/backup');
}

/** Gives what the player is told. `file` is a path, or Playwright's `{ name, mimeType, buffer }`. */
export async function importFile(page, file) {
  await openBackup(page);
  await page.setInputFiles('input[type="file"]', file);
  return told(page);
}

export const asFile = (text) => ({
  name: 'history.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

export async function importPasted(page, text) {
  await openBackup(page);
  await page.getByLabel('Or paste').fill(text);
  await page.getByRole('button', { name: 'Import' }).click();
  return told(page);
}
