// profile-1.json is all that a browser held after three days of play with release 1.0.0.
import { expect, test } from 'vitest';
import { findResults } from '../../shared/results/find.ts';
import VISIT from '../fixtures/link-visit-1.json';
import LINKS from '../fixtures/links-1.json';
import profile from '../fixtures/profile-1.json';
import { deviceAt, figures } from '../history/device.ts';
import { eventually, useApp } from '../support/browser.ts';
import { pick, play, press, scan, untilShown } from '../support/friends.ts';
import { enterWord, stored, untilRemaining, untilStatus } from '../support/player.ts';

const app = useApp();
/** Long after the winning word of the third was entered with no signal. */
const LATER = '2026-12-20T12:00Z';

/** A page of the app's origin that runs none of its code, and holds the old database open as `db`. */
async function oldTab() {
  const page = await deviceAt(app, LATER);
  await page.route('**/old', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/old');
  await page.evaluate(
    ({ version, stores, localStorage: small }) =>
      new Promise((resolve) => {
        Object.assign(localStorage, small);
        const opening = indexedDB.open('last-word', version);
        opening.onupgradeneeded = () => {
          for (const [name, { keyPath, indexes, records }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const index of indexes) store.createIndex(index, index);
            for (const record of records) store.put(...record);
          }
        };
        opening.onsuccess = () => {
          window.db = opening.result;
          resolve();
        };
      }),
    profile,
  );
  return page;
}

async function expectWhole(page) {
  await page.goto('/#/statistics/daily-guess-the-word');
  await eventually(() => figures(page)).toMatchObject({ Played: '3', 'Days in a row': '0, best 3' });
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark');
  // A held key had left 210 guesses waiting.
  await page.goto('/#/daily/classic/2026-12-03');
  await untilRemaining(page, 5);
  await page.goto('/#/six-guesses');
  await eventually(() => page.textContent('.phrase')).toBe('tt');
  await page.goto('/#/lists');
  await page.locator('[data-word-count="2"]').getByRole('link', { name: 'Classic' }).click();
  await untilRemaining(page, 5);
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  const ids = (await stored(page)).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(profile.stores.games.records.map(([{ id }]) => id)));
}

test('a profile of version 1 opens whole', async () => {
  await expectWhole(await oldTab());
});

test('a round that was half played goes on from its last guess, and is handed in whole', async () => {
  const link = LINKS.round;
  const id = link.slice(-16);
  const [first, second] = VISIT.players[0].results;
  const rules = { mode: 'lives', source: 'chosen', budget: 3 };
  const record = (at, secret, guesses = '') => ({
    version: 1,
    id: `entry${at}`,
    slot: `link/${id}/0/${at}`,
    startedAt: 1796371200000 + at,
    state: { rules, secret, moves: [...guesses].map((guess) => ({ guess })) },
    pending: [],
    revision: 2,
    note: { from: 'Mr Lee', title: 'Pudding' },
  });
  const finished = { at: 1796371260000, on: '2026-12-04' };
  const games = [
    { ...record(0, first.answer, 'zcrembul'), finished },
    { ...record(1, second.answer, 'zqx'), finished },
  ];
  const deal = { mode: 'lives', lives: 3, link, entry: 3 };
  const { token } = (await app.server.post('/api/games', deal)).body;
  const state = (await app.server.post('/api/guesses', { token, guess: 'z' })).body;
  games.push({ ...record(2), deal, state });

  const page = await oldTab();
  const visit = { ...VISIT, players: [{ name: 'Maya', results: [first, second] }] };
  await page.evaluate(
    ([key, json, records]) => {
      localStorage.setItem(key, json);
      const saving = db.transaction('games', 'readwrite');
      for (const each of records) saving.objectStore('games').put(each);
      return new Promise((resolve) => saving.addEventListener('complete', () => resolve()));
    },
    [`last-word.link.1.${id}`, JSON.stringify(visit), games],
  );
  await page.goto('/#/friends');
  await untilShown(page, '2 of 3 played');
  await page.goto(`/#/c/${link}`);
  await pick(page, 'Maya');
  await press(page, 'Show my answers');
  await untilShown(page, first.answer);
  await press(page, 'Carry on');
  await untilRemaining(page, 2);
  await play(page, 'pie', 'won');
  await press(page, 'See the summary');
  await untilShown(page, '2 of 3 solved');
  await press(page, 'Hand in');
  const { messages } = findResults(await scan(page.getByRole('dialog').getByRole('img')));
  expect(messages[0].results.map(({ outcome, spent }) => `${outcome} ${spent}`)).toEqual([
    'won 1',
    'lost 3',
    'won 1',
  ]);
});

test('an upgrade that is cut off changes nothing, and the next one goes through', async () => {
  const old = await oldTab();
  await old.evaluate('db.close()');
  const cut = await old.context().newPage();
  await cut.addInitScript(() => {
    const { deleteObjectStore } = IDBDatabase.prototype;
    IDBDatabase.prototype.deleteObjectStore = function (name) {
      deleteObjectStore.call(this, name);
      queueMicrotask(() => window.upgrade.abort());
    };
    const { deleteIndex } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.deleteIndex = function (name) {
      window.upgrade = this.transaction;
      deleteIndex.call(this, name);
    };
  });
  await cut.goto('/');
  await cut.getByText('cannot save on this device').waitFor();
  await cut.close();
  expect(await old.evaluate(async () => (await indexedDB.databases())[0].version)).toBe(1);
  expect(await stored(old, 'digest')).toHaveLength(1);
  await expectWhole(old);
});

test('held up by an old tab, the app says so, and then opens what that tab wrote meanwhile', async () => {
  const old = await oldTab();
  const page = await old.context().newPage();
  await page.goto('/#/daily/guess-the-word/2026-12-04');
  await page.getByText('Close Last Word’s other tabs').waitFor();

  const [won] = profile.stores.games.records.find(([{ finished }]) => finished);
  const rules = { ...won.state.rules, date: '2026-12-04' };
  const late = {
    ...won,
    id: 'late',
    slot: 'daily/guess-the-word/2026-12-04',
    state: { ...won.state, rules },
  };
  await old.evaluate(
    (game) => db.transaction('games', 'readwrite').objectStore('games').put(game) && db.close(),
    late,
  );
  await untilStatus(page, 'won');
  await page.getByText('Close Last Word’s other tabs').waitFor({ state: 'detached' });
});

test('a tab goes on saving after a later release has upgraded the database', async () => {
  const page = await app.visit('/#/pioneers');
  await untilRemaining(page, 6);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('last-word', 3).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await page.keyboard.type('z');
  await eventually(async () => JSON.stringify(await stored(page))).toContain('"moves":[{"guess":"z"}]');
});

test('the database stays as it is while a tab of release 1.0.0 is in use, which could not save after', async () => {
  const old = await oldTab();
  await old.evaluate(
    () =>
      new Promise((held) => {
        db.onversionchange = () => db.close();
        navigator.locks.request('last-word.in-use', () => new Promise(() => held()));
      }),
  );
  const page = await old.context().newPage();
  await page.goto('/#/daily/guess-the-word/2026-12-10');
  await enterWord(page, 'fjord');
  await untilRemaining(page, 4);
  await eventually(async () => JSON.stringify(await stored(page))).toContain('fjord');
  const version = () => page.evaluate(async () => (await indexedDB.databases())[0].version);
  expect(await version()).toBe(1);
  await page.goto('/#/backup');
  await page.getByText(/games?\b.* on this device\./).waitFor();
  await page.goBack();

  await old.close();
  await page.reload();
  await untilRemaining(page, 4);
  expect(await version()).toBe(2);
});
