import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { MODES } from '../../shared/game/modes.ts';
import { pack, unpack } from '../../worker/link-packing.ts';
import LINKS from '../fixtures/links-2.json';
import { SEED } from '../support/games.ts';
import { gameWorker, startIsolates } from '../support/isolates.ts';
import { failure, playThrough } from './support.ts';

// 2027-03-02 begins at 10:00 UTC on the day before, in UTC+14.
const { isolates, stop } = await startIsolates([
  gameWorker({ DAYS_AHEAD: '30' }, '2027-03-01T09:59:59.999Z'),
  gameWorker({}, '2027-03-01T10:00Z'),
]);
const [dayOne, dayTwo] = isolates;
afterAll(stop);

const mode = 'guess-the-word';
const start = '2027-03-01';
const ENTRIES = [
  { secret: 'crane', clue: 'A bird' },
  { secret: 'squirrel', clue: 'Hides nuts' },
  { secret: 'cat' },
];

const make = (daily) => dayOne.post('/api/links', { mode, start, entries: ENTRIES, ...daily });
const linkTo = async (daily) => (await make(daily)).body.link;
const open = async (server, link) => (await server.post('/api/links/open', { link })).body;
const answerOf = async (server, deal) =>
  (await playThrough(server, deal, [{ giveUp: true }])).body.game.answer;

test('a day opens when it has begun somewhere on Earth, whatever DAYS_AHEAD is', async () => {
  const link = await linkTo({ title: 'Club' });
  expect(await open(dayOne, link)).toEqual({
    title: 'Club',
    start,
    days: 3,
    deal: { mode },
    entries: [{ deal: { mode, length: 5, turns: 5 }, clue: 'A bird' }],
  });
  expect(await playThrough(dayOne, { mode, link, entry: 2 })).toMatchObject(failure(404, 'not-open'));

  expect((await open(dayTwo, link)).entries).toHaveLength(2);
  const { body } = await playThrough(dayTwo, { mode, link, entry: 2, date: '2027-03-02' });
  expect(body.clue).toBe('Hides nuts');
  expect(body.game.rules).toEqual({ mode, source: 'chosen', budget: 8, date: '2027-03-02' });
  expect(await playThrough(dayTwo, { mode, link, date: '2027-03-02' })).toMatchObject(
    failure(400, 'bad-option'),
  );
  expect(await playThrough(dayTwo, { mode, link, entry: 3 })).toMatchObject(failure(404, 'not-open'));
  expect(await playThrough(dayTwo, { mode, link, entry: 4 })).toMatchObject(failure(400, 'bad-request'));
});

test('before its start it has its rules and no entry', async () => {
  const deal = { mode: 'lives', lives: 3, language: 'fr', noHints: true };
  const link = await linkTo({ ...deal, start: '2027-03-03' });
  expect(await open(dayOne, link)).toEqual({
    start: '2027-03-03',
    days: 3,
    deal,
    noHints: true,
    entries: [],
  });
});

test('a round’s game has neither a date nor a clue', async () => {
  const { body } = await playThrough(dayOne, { mode, link: await linkTo({ start: undefined }) });
  expect([Object.keys(body), body.game.rules.date]).toEqual([['token', 'game'], undefined]);
});

test('a stored link opens whole', async () => {
  const deal = { mode: 'lives', language: 'de', lives: 7 };
  const entries = [{ deal, clue: 'Ein Weg' }, { deal }];
  expect(await open(dayTwo, LINKS.daily)).toEqual({
    from: 'Jörg',
    title: 'Verein',
    start,
    days: 3,
    deal,
    entries,
  });
  expect(await answerOf(dayTwo, { ...deal, link: LINKS.daily })).toBe('Straße');
});

const year = (secret, clue, days = 366) => Array(days).fill({ secret, clue });

test.each([
  ...MODES.map((mode) => [{ mode }, 'squirrel', 'x'.repeat(60)]),
  [{ mode, boards: 4 }, 'cat dog pig hen', 'x'.repeat(60)],
  [{ mode, language: 'ru' }, 'подсказка', 'я'.repeat(60)],
  [{ mode: 'classic' }, 'é'.repeat(80), undefined],
  [{ mode: 'classic' }, `a${'🙂'.repeat(9)}`, undefined],
])('a year of %j fits, and its last day can be played', async (rules, secret, clue) => {
  const link = await linkTo({ ...rules, start: '2026-03-01', entries: year(secret, clue) });
  expect((await open(dayOne, link)).entries).toHaveLength(366);
  expect(await answerOf(dayOne, { ...rules, link, entry: 366 })).toBe(secret);
});

test.each([
  [{ entries: year('cat', undefined, 367) }, 400, '"entries" must have at most 366 items.'],
  [{ entries: year('cat', 'x'.repeat(200)) }, 413, 'This daily is too long for a link.'],
  [{ sayAloud: true }, 400, '“sayAloud” does not go'],
  ...['', 'soon', '2027-02-29', '2027-03-01T00:00Z'].map((start) => [{ start }, 400, 'must be a real date']),
  ...['1999-12-31', '2100-01-01'].map((start) => [{ start }, 400, 'from 2000-01-01 to 2099-12-31']),
])('refusal %#', async (daily, status, message) => {
  const reply = await make(daily);
  expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(message)]);
});

describe('a later day stays secret', () => {
  test('two dailies that differ only in it get the same replies to any request', async () => {
    const asked = [{}, { length: 3 }, { length: 12 }, { turns: 3 }, { secret: 'cat' }, { date: start }];
    async function repliesFor(tomorrow) {
      const link = await linkTo({ entries: [ENTRIES[0], tomorrow] });
      const replies = [link.length, await open(dayOne, link)];
      for (const entry of [undefined, -1, 0, 1, 1.5, 2, 3]) {
        for (const more of asked) {
          const body = JSON.stringify({ mode, link, entry, ...more });
          const reply = await dayOne.request('/api/games', {
            method: 'POST',
            headers: { prefer: 'parameters' },
            body,
          });
          replies.push([reply.status, { ...reply.body, token: reply.body.token?.length }]);
        }
      }
      return replies;
    }
    expect(await repliesFor({ secret: 'cat' })).toEqual(
      await repliesFor({ secret: 'Zzyzxéééqqqq', clue: 'x'.repeat(200) }),
    );
  });

  test('no word of up to 12 letters changes the length of a link, whatever else it holds', () => {
    const word = fc.string({ unit: fc.constantFrom(...'aZéệ'), minLength: 3, maxLength: 12 });
    const clue = fc.nat(200).map((length) => 'я'.repeat(length) || undefined);
    const days = fc.array(fc.record({ word, clue }), { minLength: 1, maxLength: 40 });
    const rules = fc.constantFrom({ mode }, { mode, boards: 2 }, { mode, boards: 4 }, { mode: 'classic' });
    fc.assert(
      fc.property(rules, days, clue, (rules, days, title) => {
        const dailyOf = (wordOf) => ({
          ...rules,
          start,
          title,
          entries: days.map((day) => ({
            secret: Array(rules.boards ?? 1)
              .fill(wordOf(day))
              .join(' '),
            clue: day.clue,
          })),
        });
        const daily = dailyOf(({ word }) => word);
        expect(pack(daily).length).toBe(pack(dailyOf(() => 'cat')).length);
        expect(unpack(pack(daily))).toEqual(daily);
      }),
      { seed: SEED },
    );
  });

  test('nor does the second of two phrases', () => {
    const sizeWith = (first, second) =>
      pack({ mode: 'classic', start, entries: [first, second].map((size) => ({ secret: 'é'.repeat(size) })) })
        .length;
    expect(new Set([sizeWith(1, 1), sizeWith(1, 80), sizeWith(80, 1), sizeWith(80, 80)]).size).toBe(1);
  });
});
