import { expect, test, vi } from 'vitest';
import stored from '../fixtures/small-values-1.json';

const storage = { getItem: (key) => JSON.stringify(stored[key]), setItem: () => {} };
vi.stubGlobal('localStorage', storage);
vi.stubGlobal('sessionStorage', storage);
vi.stubGlobal('addEventListener', () => {});
vi.mock('../../web/lib/apple.ts', () => ({ isSafari: () => true }));
vi.mock('../../web/lib/installed.ts', () => ({ isInstalled: () => false }));

test('small values of version 1 open whole', async () => {
  const { isOwnLink } = await import('../../web/storage/own-links.ts');
  const { boardsLength } = await import('../../web/storage/boards-length.ts');
  const { withScores } = await import('../../web/features/share/with-scores.ts');
  const { latestSitting } = await import('../../web/storage/sitting.ts');
  const { draftAt } = await import('../../web/storage/draft.ts');
  expect(isOwnLink('20-AQxx0123456789abcdef')).toBe(true);
  expect(boardsLength.value).toBe(7);
  expect(withScores.value).toBe(true);
  expect(latestSitting.value).toEqual(stored['last-word.sitting.1']);
  expect(draftAt({ slot: 'daily/guess-the-word/2026-12-31' })).toBe('cra');
});

test('an offer to keep that was made is not made again', async () => {
  const { offerToKeep } = await import('../../web/game/offer-to-keep.tsx');
  const { notice } = await import('../../web/lib/notice.ts');
  offerToKeep('list');
  expect(notice.value).toBeUndefined();
  offerToKeep('results');
  expect(notice.value).toBeDefined();
});
