import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asFile, deviceAt, figures, importFile, importPasted } from '../history/device.ts';
import { longHistory } from '../history/long-history.ts';
import { daily, dateOf, fileOf, noon, whole } from '../history/records.ts';
import { eventually, hurry, useApp } from '../support/browser.ts';
import { dailyAnswer, enterWord, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
const FOURTH = '2026-12-04T18:00Z';
const FILE = 'tests/fixtures/history-1.json';
const LINK = readFileSync('tests/fixtures/history-link-1.txt', 'utf8');
const written = JSON.parse(readFileSync(FILE, 'utf8'));
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function copied(page, button) {
  await page.goto('/#/backup');
  await page.getByRole('button', { name: button }).click();
  await page.getByText('Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('exported, then imported twice on a new phone: nothing is doubled and the streak is whole', async () => {
  const old = await deviceAt(app, FOURTH, [daily(4, 'untouched', { mode: 'classic' })]);
  await importFile(old, FILE);
  await old.getByText('6 games and 1 list on this device').waitFor();
  const saving = old.waitForEvent('download');
  await old.getByRole('button', { name: 'Save a file' }).click();
  const download = await saving;
  expect(download.suggestedFilename()).toBe('last-word-history-2026-12-04.json');
  const file = await download.path();
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({
    ...written,
    version: 2,
    games: written.games.map(whole),
  });

  const phone = await deviceAt(app, FOURTH, [daily(4, 'untouched')]);
  expect(await importFile(phone, file)).toContain('Imported 6 games and 1 list.');
  expect(await importFile(phone, file)).toContain('Nothing new to import. 7 were already here.');
  expect([(await stored(phone)).length, (await stored(phone, 'lists')).length]).toEqual([7, 1]);

  // Today's daily came half played, with a guess still to be answered.
  await phone.goto('/');
  await untilRemaining(phone, 3);
  await enterWord(phone, await dailyAnswer(app.server, 'guess-the-word', '2026-12-04'));
  await phone.getByRole('link', { name: '4 days in a row' }).click();
  await eventually(() => figures(phone)).toMatchObject({ Played: '4', 'Days in a row': '4, best 4' });
  expect(await importFile(phone, file)).toContain('Nothing new');
});

test('a link carries a history without sending it to the server, and asks before it merges', async () => {
  const link = await copied(await deviceAt(app, FOURTH, [daily(3), daily(4)], CLIPBOARD), 'Copy link');
  const phone = await deviceAt(app, FOURTH, [daily(2)]);
  await phone.goto(link);
  await phone.getByText('This link holds 2 games.').waitFor();
  expect(new URL(link).href.split('#')[0]).toBe(`${app.server.url}/`);
  expect(await stored(phone)).toHaveLength(1);
  await phone.getByRole('button', { name: 'Add to this device' }).click();
  await phone.getByRole('link', { name: 'See your statistics' }).click();
  await eventually(() => figures(phone)).toMatchObject({ 'Days in a row': '3, best 3' });
});

test('a pasted link from another address is merged', async () => {
  expect(await importPasted(await deviceAt(app, FOURTH), LINK)).toContain('Imported 6 games and 1 list.');
});

test('a history too long for a link says so, and travels as text', async () => {
  const old = await deviceAt(app, FOURTH, longHistory(400), CLIPBOARD);
  const text = await copied(old, 'Copy as text');
  await old.getByText('too long for a link').waitFor();
  expect(await importPasted(await deviceAt(app, FOURTH), text)).toContain('Imported 400 games.');
});

test('a game that is open in another tab moves on with the import', async () => {
  const playing = await deviceAt(app, FOURTH, [daily(4, 'left')]);
  await playing.goto('/');
  await untilRemaining(playing, 4);
  await importFile(await playing.context().newPage(), asFile(fileOf([daily(1), daily(4)])));
  await untilStatus(playing, 'won');
});

test('what cannot be imported is named, and changes nothing', async () => {
  const page = await deviceAt(app, FOURTH, [daily(1)]);
  const before = [daily(1), daily(2)];
  const mixed = fileOf([{ ...daily(1), state: null }, { ...daily(3), version: 3 }, daily(2)]);
  expect(await importFile(page, asFile(mixed))).toMatch(
    /Imported 1 game\..*1 damaged record was left out\.1 record from a newer Last Word was left out/,
  );
  expect(await importFile(page, asFile(mixed.slice(0, -9)))).toContain('damaged or cut short');
  expect(await importFile(page, asFile(mixed.replace('1', '2')))).toContain('from a newer Last Word');
  expect(await importFile(page, 'package.json')).toContain('not a Last Word history');
  expect(await importPasted(page, LINK.slice(0, -40))).toContain('link is damaged or cut short');
  expect(await stored(page)).toEqual(before);
});

test('an import that runs out of room leaves the log as it was', async () => {
  const page = await deviceAt(app, FOURTH, [daily(1)]);
  await page.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    let room = 2;
    IDBObjectStore.prototype.put = function (record) {
      const request = put.call(this, record);
      if (--room < 0) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  }`);
  expect(await importFile(page, asFile(fileOf([daily(2), daily(3), daily(4)])))).toContain('blocked or full');
  expect(await stored(page)).toEqual([daily(1)]);
});

test('an import that is cut off keeps what it had merged, and goes on when it is repeated', async () => {
  const page = await deviceAt(app, FOURTH);
  await page.addInitScript(`{
    const { put } = IDBObjectStore.prototype;
    let room = location.host && sessionStorage.getItem('roomy') ? Infinity : 5900;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      if (--room < 0) request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  }`);
  const file = asFile(fileOf(longHistory(6000)));
  await page.goto('/#/backup');
  await page.setInputFiles('input[type="file"]', file);
  await page.getByRole('progressbar', { name: 'Importing…' }).waitFor();
  await page.getByText('blocked or full').waitFor();
  await page.evaluate(() => sessionStorage.setItem('roomy', 'yes'));
  expect(await importFile(page, file)).toMatch(/Imported \d+ games\. 5,\d+ were already here/);
  await page.getByText('6,000 games on this device').waitFor();
});

test('a double tap on “Add to this device” adds once, and says so', async () => {
  const page = await deviceAt(app, FOURTH);
  await page.goto(LINK.slice(LINK.indexOf('/#/')).trim());
  await hurry(page);
  await page.getByRole('button', { name: 'Add to this device' }).dblclick({ delay: 60 });
  await page.getByText('Imported 6 games and 1 list.').waitFor();
  expect(await page.getByRole('button', { name: 'Add to this device' }).isDisabled()).toBe(true);

  // The guess that was waiting in it is sent, though its game is not opened.
  await eventually(async () => (await stored(page)).flatMap(({ pending }) => pending)).toEqual([]);
});

test('the report says what became of puzzles played on both devices, and the figures follow', async () => {
  const late = { at: noon(dateOf(4)) };
  const page = await deviceAt(app, FOURTH, [
    daily(1, 'left'),
    daily(2, 'lost', late),
    daily(3, 'won', { on: dateOf(30) }),
  ]);
  await page.goto('/#/statistics');
  await eventually(() => figures(page)).toMatchObject({ Played: '2' });
  const report = await importFile(page, asFile(fileOf([daily(1), daily(2), daily(3)])));
  expect(report).toContain('1 game that you had begun here was finished elsewhere');
  expect(report).toContain('1 game was finished on both devices');
  await page.getByRole('link', { name: 'See your statistics' }).press('Enter');
  await eventually(() => figures(page)).toMatchObject({ Played: '3', 'Days in a row': '3, best 3' });
});

test('a history too long to paste is offered as a file alone, which restores it', async () => {
  const list = { ...written.lists[0], entries: Array(1_000_000).fill('crane').join('\n') };
  const old = await deviceAt(app, FOURTH);
  await importFile(old, asFile(fileOf([daily(1)], [list])));
  await old.getByText('it travels as a file').waitFor();
  expect(await old.getByRole('button', { name: 'Copy' }).count()).toBe(0);
  const saving = old.waitForEvent('download');
  await old.getByRole('button', { name: 'Save a file' }).click();
  const file = await (await saving).path();
  expect(await importFile(await deviceAt(app, FOURTH), file)).toContain('Imported 1 game and 1 list.');
});
