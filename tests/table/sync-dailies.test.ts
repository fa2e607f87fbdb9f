// How often a device that keeps puzzles asks for them: each request comes out of the operator's quota.
import { afterEach, expect, test, vi } from 'vitest';
import { addDays, daysBetween, latestBegunDate } from '../../shared/calendar.ts';
import { DAYS_A_REPLY } from '../../shared/days-a-reply.ts';
import { dailiesIn } from '../../shared/series.ts';

const kept = vi.hoisted(() => []);
vi.mock('../../web/storage/dailies.ts', () => ({
  dailyKey: ({ mode, boards, date }) => `${mode} ${boards} ${date}`,
  keptDailies: async () => kept,
  keepDailies: async (dailies) => kept.push(...dailies),
}));
vi.mock('../../web/storage/settings.ts', () => ({ settings: { value: {} }, keepsPuzzles: () => true }));
vi.mock('../../web/storage/languages.ts', () => ({ wordLanguage: () => 'en' }));
vi.mock('../../web/table/this-tab.ts', () => ({ tables: { wake() {} } }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A newly started app with nothing kept. `cue` gives the dates that it then asked from, and how far it has got. */
async function start(time: string, { daysAhead = 0, fastMs = 0 } = {}) {
  kept.length = 0;
  vi.resetModules();
  const { keeping, syncDailies } = await import('../../web/table/sync-dailies.ts');
  vi.useFakeTimers({ now: Date.parse(time) });
  const asked = [];
  const page = { hidden: false };
  const worker = { isDown: false };
  vi.stubGlobal('document', page);
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal('fetch', async (url) => {
    const [from] = url.match(/\d{4}-\d\d-\d\d/);
    asked.push(from);
    const at = Date.now() - fastMs;
    const length = Math.min(DAYS_A_REPLY, daysBetween(from, latestBegunDate(at)) + daysAhead + 1);
    const dailies = Array.from({ length }, (_, day) => addDays(from, day)).flatMap((date) =>
      dailiesIn({}).map(({ rules }) => ({ ...rules, date })),
    );
    const headers = new Headers({ date: new Date(at).toUTCString() });
    return {
      ok: !worker.isDown,
      status: worker.isDown ? 500 : 200,
      headers,
      json: async () => ({ dailies }),
    };
  });
  async function cue(waitMs = 0) {
    syncDailies();
    await vi.advanceTimersByTimeAsync(waitMs);
    return [asked.splice(0), keeping.value.upTo];
  }
  return { cue, page, worker };
}

test('it asks once, and again only when a date has begun or a daily is lost', async () => {
  const { cue } = await start('2026-12-05T09:00Z');
  expect(await cue()).toEqual([['2026-12-01'], '2026-12-05']);
  expect(await cue()).toEqual([[], '2026-12-05']);
  vi.setSystemTime('2026-12-05T10:00Z');
  expect(await cue()).toEqual([['2026-12-06'], '2026-12-06']);
  kept.pop();
  expect(await cue()).toEqual([['2026-12-06'], '2026-12-06']);
  expect(await cue()).toEqual([[], '2026-12-06']);
});

test('a full reply is followed up, even if it ends today', async () => {
  const { cue } = await start('2027-01-29T09:00Z', { daysAhead: 3 });
  expect(await cue()).toEqual([['2026-12-01', '2027-01-30'], '2027-02-01']);
  expect(await cue()).toEqual([[], '2027-02-01']);
});

test('a fast clock does not lose a day', async () => {
  const { cue } = await start('2026-12-05T10:01Z', { fastMs: 120_000 });
  expect(await cue(120_000)).toEqual([['2026-12-01'], '2026-12-05']);
  expect(await cue()).toEqual([['2026-12-06'], '2026-12-06']);
});

test('a failure is tried again only while the app is in sight', async () => {
  const { cue, page, worker } = await start('2026-12-05T09:00Z');
  worker.isDown = true;
  expect((await cue(1000))[0]).toHaveLength(2);
  page.hidden = true;
  expect((await cue(60_000))[0]).toHaveLength(1);
});
