import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { periodOf } from '../../shared/family/period.ts';
import { framed } from '../../shared/results/message.ts';
import { DAILY_WORD } from '../../shared/series.ts';
import { hangmanGames, messageOf, ROUND } from '../results/samples.ts';
import { chatOf, hrefOf, senderOf, weekOf } from './samples.ts';

vi.stubGlobal('navigator', {});
vi.stubGlobal('location', new URL('https://last-word.example/'));
vi.useFakeTimers({ toFake: ['Date'] });
// The tab's open games need a page, and none is open here.
vi.mock('../../web/table/this-tab.ts', () => ({ tables: { games: [] } }));
vi.stubGlobal('addEventListener', () => {});
const { merge, mergedIn, place, rename, separate, sweep } = await import(
  '../../web/features/family/change-people.ts'
);
const { readCircle } = await import('../../web/features/family/circle.ts');
const { Ledger, readOthers } = await import('../../web/features/family/read-results.ts');
const { takeChat } = await import('../../web/features/family/take-in.ts');
const { exportHistory } = await import('../../web/features/backup/export.ts');
const { importHistory } = await import('../../web/features/backup/import.ts');
const { openHistory } = await import('../../web/features/backup/open.ts');
const { inStore } = await import('../../web/storage/database.ts');
const { findMe } = await import('../../web/storage/me.ts');
const { people } = await import('../../web/storage/people.ts');
const { results } = await import('../../web/storage/results.ts');

const DAY = '2027-03-10';
const [ANN, BOB, NEW_PHONE] = [senderOf('Ann'), senderOf('Bob'), senderOf('Ann', 'phone_2')];

const tick = () => vi.setSystemTime(Date.now() + 1000);
const paste = (...messages) => tick() && takeChat(chatOf(messages));
const person = async (id) => (await readCircle()).all.find((each) => each.id === id);
const labels = async () => (await readCircle()).all.map(({ label, place }) => `${label}: ${place}`);
const turnsOn = async (date, topic = 'guess-the-word') =>
  (await readOthers(await readCircle(), topic, date)).map(
    ({ person, result }) => `${person.label} ${result.spent}`,
  );

const ledgerOn = async (date) => Ledger.of(await readCircle(), DAILY_WORD, periodOf('week', date));

const stored = async () => ({ people: await people.all(), results: await results.all() });
const exported = async () => (await exportHistory()).file;
const wipe = () =>
  Promise.all(['people', 'results'].map((name) => inStore(name, 'readwrite', (store) => store.clear())));
async function deviceWith(...exports) {
  await wipe();
  for (const each of exports) await importHistory(await openHistory(each));
  tick();
  return stored();
}

beforeEach(() => vi.setSystemTime(`${DAY}T12:00Z`) && wipe());

test('a chat gives each result once, says what it left out, and seats no stranger', async () => {
  const ann = weekOf(ANN, DAY, [3, 4]);
  const href = hrefOf(weekOf(BOB, DAY, [2]));
  const chat = [
    chatOf([ann, ann, weekOf(BOB, '2027-03-12', [2]), messageOf(ROUND, hangmanGames(2))]),
    href.slice(0, -4),
    `${href.slice(0, -1)}z`,
    `/#/r/${framed('AAAA', '2')}`,
    `/#/r/${'A'.repeat(5000)}`,
  ].join(' and ');
  const { news, refused, ...report } = await takeChat(chat);
  expect(report).toEqual({ links: 8, removed: 0, handIns: [ROUND.id], lacksDaily: false });
  expect(Object.fromEntries(refused)).toEqual({
    'cut-short': 1,
    altered: 1,
    newer: 1,
    oversized: 1,
    future: 1,
  });
  expect(news).toHaveLength(2);
  expect(await labels()).toEqual(['You: me', 'Ann: guest']);
  expect([...(await ledgerOn(DAY)).days.keys()]).toEqual(['me']);

  const before = await stored();
  expect((await takeChat(chat)).news).toEqual([]);
  expect(await stored()).toEqual(before);
});

test('the first result stands, against a clock put back and a second phone, and may get its moves later', async () => {
  const bare = weekOf(BOB, DAY, [4]);
  bare.results[0].sealed = undefined;
  await paste(weekOf(NEW_PHONE, DAY, [5]), weekOf(ANN, DAY, [2]), weekOf(NEW_PHONE, DAY, [1]), bare);
  expect((await paste(weekOf(BOB, DAY, [4]))).news).toEqual([]);
  vi.setSystemTime(`${DAY}T01:00Z`);
  await paste(weekOf(ANN, DAY, [1]));
  await place([await person(ANN.id)], 'member');
  expect(await turnsOn(DAY)).toEqual(['Ann 2', 'Bob 4', 'Ann (2) 5']);
  expect((await readOthers(await readCircle(), 'guess-the-word', DAY))[1].result.sealed).toBeDefined();

  await merge(await person(NEW_PHONE.id), await person(ANN.id));
  expect(await turnsOn(DAY)).toEqual(['Bob 4', 'Ann 5']);
  await separate(mergedIn(await person(ANN.id))[0]);
  expect(await turnsOn(DAY)).toHaveLength(3);
});

test('a name follows the latest link until the player gives one, and stays text', async () => {
  await paste(weekOf({ ...ANN, name: 'Annie' }, DAY, [3]), weekOf(ANN, '2027-03-01', [3]));
  await paste(weekOf(senderOf('\u202eשרה', 'sarah__'), DAY, [3]), weekOf(senderOf('', 'nobody_'), DAY, [3]));
  expect((await labels()).sort()).toEqual([
    'Annie: guest',
    'Someone: guest',
    'You: me',
    '\u2068שרה\u2069: guest',
  ]);
  await rename(await person(ANN.id), ' Mum ');
  await paste(weekOf({ ...ANN, name: 'Zed' }, '2027-03-11', [3]));
  expect((await person(ANN.id)).name).toBe('Mum');
});

test('neither an old chat nor an old export undoes a removal', async () => {
  await paste(weekOf(ANN, DAY, [3, 3]), weekOf(BOB, DAY, [4]));
  await place([await person(ANN.id)], 'member');
  const old = await exported();
  await place([await person(ANN.id)], 'removed');
  expect(await paste(weekOf(ANN, DAY, [3, 3]))).toMatchObject({ removed: 1, news: [] });
  const removed = await stored();
  await deviceWith(await exported(), old);
  expect(await turnsOn(DAY)).toEqual(['Bob 4']);
  await sweep(await readCircle());
  expect(await stored()).toEqual(removed);
});

test('three devices’ export files agree in any order, with one of me, and a ring of merges is one person', async () => {
  const devices = [];
  const ids = [];
  for (const [turn, edit] of [
    [4, async () => merge(await person(ANN.id), await person(NEW_PHONE.id))],
    [2, async () => merge(await person(NEW_PHONE.id), await person(ANN.id))],
    [3, async () => rename(await person(ANN.id), 'Mum')],
  ]) {
    await deviceWith();
    await rename(await person('me'), `Me ${turn}`);
    const { id } = await findMe();
    ids.push(id);
    const report = await paste(
      weekOf(ANN, DAY, [turn]),
      weekOf(NEW_PHONE, DAY, [1]),
      weekOf({ id, name: 'Old' }, DAY, [1]),
    );
    expect(report.news).toHaveLength(2);
    await edit();
    devices.push(await exported());
  }
  const [a, b, c] = devices;
  const merged = await deviceWith(a, b, c);
  for (const order of [
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a, await exported()],
  ])
    expect(await deviceWith(...order)).toEqual(merged);
  expect(await turnsOn(DAY)).toEqual(['Mum 4']);
  expect(await findMe()).toMatchObject({ id: ids[0], name: { value: 'Me 3' } });
});

test('a streak is followed back through the months, and hidden people are left out', async () => {
  const weeks = ['2027-01-27', '2027-02-03', '2027-02-10', '2027-02-17', '2027-02-24', '2027-03-03', DAY];
  await paste(...weeks.map((last) => weekOf(ANN, last, Array(7).fill(3))), weekOf(BOB, DAY, [3]));
  await place([await person(ANN.id)], 'member');
  await place([await person(BOB.id)], 'hidden');
  const streaks = await (await ledgerOn(DAY)).streaks(DAY);
  expect(Object.fromEntries(streaks)).toEqual({ me: 0, [ANN.id]: 49 });
  expect(await turnsOn(DAY)).toEqual(['Ann 3']);

  // In a crowd, only her results are read.
  await paste(...[...'ABCDEFGHIJ'].map((name) => weekOf(senderOf(name), DAY, [3])));
  await place((await readCircle()).all.slice(1), 'member');
  expect((await (await ledgerOn(DAY)).streaks(DAY)).get(ANN.id)).toBe(49);
});

test('a streak holds for those who live a day ahead or behind, across the turn of a week too', async () => {
  const streaks = async (today) => Object.fromEntries(await (await ledgerOn(today)).streaks(today));
  vi.setSystemTime('2027-03-07T20:00Z');
  await paste(weekOf(ANN, '2027-03-08', [3, 3, 3]), weekOf(BOB, '2027-03-06', [3, 3]));
  await place([await person(ANN.id), await person(BOB.id)], 'member');
  // It is Monday in Auckland, and Bob in Los Angeles has all of Sunday before him.
  expect(await streaks('2027-03-08')).toEqual({ me: 0, [ANN.id]: 3, [BOB.id]: 2 });
  vi.setSystemTime('2027-03-08T13:00Z');
  await paste(weekOf(ANN, '2027-03-09', [3]));
  expect(await streaks('2027-03-08')).toEqual({ me: 0, [ANN.id]: 4, [BOB.id]: 0 });
});

test('two tabs that take a chat at once count each result as news once', async () => {
  const reports = await Promise.all([2, 4].map((turn) => paste(weekOf(ANN, DAY, [turn]))));
  expect(reports.map(({ news }) => news.length)).toEqual([1, 0]);
  expect(await turnsOn(DAY)).toEqual(['Ann 2']);
});

test('results of an own daily that the device lacks are kept', async () => {
  const about = { kind: 'daily', id: 'own-Ab-_1234' };
  expect((await paste(weekOf(ANN, DAY, [3], { about }))).lacksDaily).toBe(true);
  expect(await turnsOn(DAY, about.id)).toEqual(['Ann 3']);
});

test('what version 1 stored opens whole', async () => {
  const fixture = JSON.parse(readFileSync('tests/fixtures/family-1.json', 'utf8'));
  await Promise.all([people.add(fixture.people), results.add(fixture.results)]);
  expect(await stored()).toEqual(fixture);
  expect(await labels()).toEqual(['You: me', 'Mum: member']);
  expect(await turnsOn(DAY)).toEqual(['Mum 3']);
});
