import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asFile, deviceAt, figures, importFile, importPasted } from '../history/device.ts';
import { longHistory } from '../history/long-history.ts';
import { daily, fileOf, whole } from '../history/records.ts';
import { eventually, useApp } from '../support/browser.ts';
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
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ ...written, games: written.games.map(whole) });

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
