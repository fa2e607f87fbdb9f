import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { streakIn } from '../../shared/history/days.ts';
import { phaseOn } from '../../shared/own-series.ts';
import { seriesOf } from '../../shared/series.ts';
import { overviewOn } from '../../web/features/today/overview.ts';
import { keepDailies } from '../../web/storage/dailies.ts';
import { inStore } from '../../web/storage/database.ts';
import { chooseDaily, findSeries, ownDailies, seriesOfDaily } from '../../web/storage/own-dailies.ts';
import { dailyOfGame } from '../../web/storage/own-game.ts';
import { readGame } from '../../web/storage/read-game.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { takeOverOnDevice } from '../../web/table/device-referee.ts';
import { findDaySlot } from '../../web/table/find.ts';
import fixture from '../fixtures/own-daily-1.json';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}).stubGlobal('navigator', {}));

const { daily, game } = fixture;
const series = seriesOfDaily(daily);

test('a stored daily opens, and its game is counted and named without the link', () => {
  expect(ownDailies.isSound(daily)).toBe(true);
  expect(dailyOfGame(readGame(game))).toMatchObject({
    series: { id: daily.id, start: daily.start, own: { title: 'Bird club', days: 3 } },
    date: '2026-12-02',
  });
  expect(summaryOf(game)).toMatchObject({ series: daily.id, day: 2, outcome: 'won' });
  expect(summaryOf(readGame({ ...game, slot: game.slot.replace('daily/', 'set/') }))).toBeUndefined();
});

test.each([
  ['another day', { slot: `daily/${daily.id}/2026-12-03` }],
  ['a built-in daily', { slot: 'daily/guess-the-word/2026-12-02' }],
  ['a daily that was over', { note: { run: { start: '2026-12-01', days: 1 } } }],
  ['a daily without dates', { note: {} }],
])('a game in the slot of %s is not read', (_, change) => {
  expect(readGame({ ...game, ...change })).toBeUndefined();
});

test.each([
  ['the id of another link', { id: 'own-ZZZZZZZZ' }],
  ['367 days', { days: 367 }],
  ['a title that turns the text', { title: 'a\u202eb' }],
])('a daily with %s is not sound', (_, change) => {
  expect(ownDailies.isSound({ ...daily, ...change })).toBe(false);
});

test('the device never takes over an own daily with the built-in word of that date', async () => {
  const { rules } = game.state;
  await keepDailies([{ date: rules.date, mode: rules.mode, secret: 'crane' }]);
  const takeOver = (source) =>
    takeOverOnDevice(boardOf({ rules: { ...rules, source }, secret: 'robin', moves: [] }), []);
  expect(await takeOver('daily')).toMatchObject({ secret: 'crane' });
  expect(await takeOver('chosen')).toBeUndefined();
  expect(seriesOf({ mode: rules.mode, date: rules.date, link: daily.link })).toBeUndefined();
});

test('it runs from its first day to its last, and no day after that is missed', () => {
  expect(
    ['2026-11-30', '2026-12-01', '2026-12-03', '2026-12-04'].map((date) => phaseOn(series, date)),
  ).toEqual(['to-come', 'running', 'running', 'over']);
  const won = (...days) => days.map((day) => ({ id: `${day}`, at: day, day, outcome: 'won' }));
  expect(streakIn(series, won(1, 2, 3), '2026-12-06')).toEqual({ current: 3, best: 3, gap: undefined });
  expect(streakIn(series, won(1, 2), '2026-12-06')).toEqual({
    current: 0,
    best: 2,
    gap: { day: 3, streak: 2 },
  });
  expect(streakIn(series, won(1, 2), '2026-12-11').gap).toBeUndefined();
});

test('in either order, the later choice stands and a setter stays one', async () => {
  const copies = [
    { ...daily, isSetter: true },
    { ...daily, isLeft: true, chosenAt: 4e12 },
  ];
  for (const order of [copies, copies.toReversed()]) {
    await ownDailies.remove([daily.id]);
    await ownDailies.add(order);
    expect((await findSeries(daily.id)).own).toMatchObject({ isSetter: true, isLeft: true });
  }
  await chooseDaily(await ownDailies.get(daily.id), false);
  expect((await findSeries(daily.id)).own.isLeft).toBe(false);
});

test('a played day stays played when an import makes the device the setter’s', async () => {
  await ownDailies.remove([daily.id]);
  await ownDailies.add([daily]);
  const onlySeen = { ...game, id: 'seen', slot: `daily/${daily.id}/2026-12-01`, finished: undefined };
  onlySeen.state = { ...game.state, rules: { ...game.state.rules, date: '2026-12-01' }, moves: [] };
  await inStore('games', 'readwrite', (games) => Promise.all([games.put(game), games.put(onlySeen)]));
  await ownDailies.add([{ ...daily, isSetter: true }]);

  const [[asSetter, today]] = (await overviewOn('2026-12-02', {})).dailies;
  expect(asSetter.own.isSetter).toBe(true);
  expect(today).toMatchObject({ saved: { id: game.id }, streak: 1 });
  const slots = await Promise.all([1, 2, 3].map((day) => findDaySlot(asSetter, `2026-12-0${day}`)));
  expect(slots.map(({ of }) => of)).toEqual(['set-daily', 'daily', 'set-daily']);
});
