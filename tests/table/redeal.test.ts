import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { saveGame } from '../../web/storage/log.ts';
import { newSavedGame } from '../../web/storage/saved-game.ts';
import { Unanswered } from '../../web/table/holdup.ts';
import { Tables } from '../../web/table/tables.ts';

vi.stubGlobal('navigator', {});

test('a deal that fails after it was swapped holds up nothing', async () => {
  const asked = [];
  const referee = { deal: ({ language }) => new Promise((_, fail) => asked.push({ language, fail })) };
  const tables = new Tables({ referee, save: saveGame, isUrgent: () => true });
  const table = tables.join(
    newSavedGame({ slot: { of: 'mode', mode: 'classic' }, deal: { mode: 'classic', language: 'de' } }),
  );
  table.redeal({ mode: 'classic', language: 'pl' });
  asked[0].fail(new Unanswered('offline'));
  await new Promise(setImmediate);
  expect([asked.map(({ language }) => language), table.holdup.value]).toEqual([['de', 'pl'], undefined]);
});
