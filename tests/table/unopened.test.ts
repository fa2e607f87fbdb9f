// A daily that was begun, on a visit when the database fails to open and later comes back.
import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { withMove } from '../../shared/game/game.ts';
import { countedOf } from '../../shared/history/summary.ts';
import { overviewOn } from '../../web/features/today/overview.ts';
import { notice } from '../../web/lib/notice.ts';
import { inStore } from '../../web/storage/database.ts';
import { saveGame } from '../../web/storage/log.ts';
import { movesOf, newSavedGame } from '../../web/storage/saved-game.ts';
import { findSummaries } from '../../web/table/find.ts';
import { Tables } from '../../web/table/tables.ts';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => {}).stubGlobal('navigator', {}));
afterEach(() => vi.restoreAllMocks());

const [mode, date] = ['guess-the-word', '2026-12-02'];
const start = { slot: { of: 'daily', series: mode, date }, deal: { mode, date } };
const referee = {
  deal: async () => ({ rules: { mode, date, source: 'daily', budget: 5 }, secret: 'furry', moves: [] }),
  answer: async (game, action) => withMove(game, action),
};
const guessesIn = (saved) =>
  movesOf(saved)
    .map(({ guess }) => guess)
    .join(' ');

async function visit(guesses) {
  const tables = new Tables({ referee, save: saveGame, isUrgent: () => false });
  const table = tables.join(newSavedGame(start));
  await vi.waitUntil(() => table.loaded.value && table.saved.value.state, { interval: 1 });
  for (const guess of guesses.match(/\w+/g) ?? []) table.act({ guess });
  await vi.waitUntil(() => table.saved.value.pending.length === 0, { interval: 1 });
  await table.saver.settled();
  return table;
}

async function failToOpen() {
  // Work that throws closes the connection.
  await inStore('games', 'readonly', () => Promise.reject(new Error())).catch(() => {});
  return vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Internal error.', 'UnknownError');
  });
}

test.each([
  // Before, meanwhile, shown afterwards, and the turns of each game that counts.
  ['fjord crane', '', 'fjord crane', []],
  ['fjord crane', 'slate', 'slate', []],
  ['fjord crane', 'furry', 'furry', [1]],
  ['fjord furry', 'slate', 'fjord furry', [2]],
  ['fjord furry', 'furry', 'furry', [2]],
])('"%s" and then "%s" are both kept, and count once', async (before, meanwhile, shown, counted) => {
  await inStore('games', 'readwrite', (games) => games.clear());
  vi.setSystemTime(`${date}T10:00Z`);
  await visit(before);

  vi.setSystemTime(`${date}T11:00Z`);
  const failing = await failToOpen();
  const table = await visit(meanwhile);
  expect([guessesIn(table.saved.value), notice.value]).toEqual([meanwhile, 'cannotSave']);
  expect((await overviewOn(date, {})).isBlocked).toBe(true);

  failing.mockRestore();
  table.saver.sync();
  await table.saver.settled();
  expect([guessesIn(table.saved.value), notice.value]).toEqual([shown, undefined]);
  const stored = await inStore('games', 'readonly', (games) => games.getAll());
  expect(stored.map(guessesIn).sort()).toEqual([before, meanwhile].filter(Boolean).sort());
  expect(countedOf((await findSummaries()).summaries).map(({ spent }) => spent)).toEqual(counted);
  expect(await overviewOn(date, {})).toMatchObject({ isBlocked: false, underWay: [] });
});
