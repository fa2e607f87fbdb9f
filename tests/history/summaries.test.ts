import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { inStore } from '../../web/storage/database.ts';
import { summariseLog } from '../../web/storage/summaries.ts';
import { summaryOf } from '../../web/storage/summary-of.ts';
import { daily } from './records.ts';

vi.stubGlobal('navigator', {});

const put = (name, records) =>
  inStore(name, 'readwrite', (store) =>
    Promise.all(records.map((record, at) => store.put(record, store.keyPath ? undefined : at))),
  );
const everyPage = (page) => Array(32).fill(page);
const byId = (items) => Object.fromEntries(items.map((item) => [item.id, item]));

test.each([
  ['a later game', 'games', [daily(4)]],
  ['an earlier game', 'games', [daily(1)]],
  ['a game that was left, now finished', 'games', [daily(3, 'won', { id: 'left', mode: 'classic' })]],
  ['pages that are nonsense', 'summaries', everyPage('scribble')],
  ['pages of another version', 'summaries', everyPage({ version: 0, rows: [{ id: daily(2).id }] })],
])('the summaries follow the log: %s', async (_, store, records) => {
  for (const name of ['games', 'summaries']) await inStore(name, 'readwrite', (all) => all.clear());
  const finished = [daily(2), daily(3)];
  const summarised = async () => byId((await summariseLog()).summaries);
  const games = [...finished, daily(3, 'left', { id: 'left', mode: 'classic' })];
  const summariesOf = (all) => byId(all.flatMap((game) => summaryOf(game) ?? []));
  await put('games', games);
  expect(await summarised()).toEqual(summariesOf(games));
  const pages = await inStore('summaries', 'readonly', (all) => all.getAll());
  expect(byId(pages.flatMap(({ rows }) => rows))).toEqual(summariesOf(finished));

  await put(store, records);
  expect(await summarised()).toEqual(summariesOf(store === 'games' ? [...games, ...records] : games));
});
