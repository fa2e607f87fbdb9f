import { expect, test } from 'vitest';
import { addDays } from '../../shared/calendar.ts';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { FIRST_DAILY, seriesIn } from '../../shared/series.ts';
import editions from '../../shared/words/built/daily.json';
import { gameWorker } from '../support/isolates.ts';
import { failure, isolates, playThrough } from './support.ts';

const DAILY_MODES = seriesIn('en').map(({ id }) => id);

const NOW = '2027-03-01T12:00Z';
const GIVE_UP = [{ giveUp: true }];

const listed = async (server, from) => (await server.request(`/api/dailies?from=${from}`)).body.dailies;

async function schedule(server, mode, days) {
  const secrets = [];
  while (secrets.length < days) {
    const page = await listed(server, addDays(FIRST_DAILY, secrets.length));
    expect(page).toHaveLength(120);
    secrets.push(...page.filter((daily) => daily.mode === mode).map(({ secret }) => secret));
  }
  return secrets.slice(0, days);
}

test.each([
  ['2027-03-01T09:59:59.999Z', undefined, '2027-03-01'],
  ['2027-03-01T10:00:00.000Z', undefined, '2027-03-02'],
  ['2027-03-01T10:00:00.000Z', '7', '2027-03-09'],
  ['2027-03-01T10:00:00.000Z', 7, '2027-03-09'],
])('at %s with DAYS_AHEAD %j, no route goes past %s', async (now, DAYS_AHEAD, last) => {
  const [server] = await isolates(gameWorker({ DAYS_AHEAD }, now));
  const closed = addDays(last, 1);
  for (const mode of DAILY_MODES) {
    expect((await server.post('/api/games', { mode, date: last })).status).toBe(200);
    expect((await server.post('/api/games', { mode, date: closed })).body).toEqual({
      error: { code: 'not-open', message: `No daily is open for ${closed}.` },
    });
  }
  expect((await listed(server, '2027-02-20')).at(-1).date).toBe(last);
  expect(await listed(server, closed)).toEqual([]);
});

test('nothing is open before the first daily', async () => {
  const [server] = await isolates(gameWorker({}, '2026-11-30T09:00Z'));
  expect(await listed(server, '2026-01-01')).toEqual([]);
  expect(await server.post('/api/games', { mode: 'classic', date: FIRST_DAILY })).toMatchObject(
    failure(404, 'not-open'),
  );
});

test('a daily is the one that is listed, with its fixed rules', async () => {
  const [server] = await isolates(gameWorker({}, NOW));
  const [word, classic] = await listed(server, '0001-01-01');
  const ending = async (mode) =>
    (await playThrough(server, { mode, date: FIRST_DAILY, difficulty: 'hard' }, GIVE_UP)).body.game;
  expect(await ending('guess-the-word')).toMatchObject({
    answer: word.secret,
    length: 5,
    definition: expect.any(String),
    rules: { source: 'daily', date: FIRST_DAILY, budget: 5, difficulty: 'hard' },
  });
  expect(await ending('classic')).toMatchObject({
    answer: classic.secret,
    definition: expect.any(String),
    rules: { budget: 6, category: expect.stringMatching(`^${classic.category}$`) },
  });

  const options = {
    secret: 'crane',
    length: 5,
    category: 'starter',
    lives: 6,
    turns: 5,
    level: 'easy',
    evil: false,
  };
  for (const mode of DAILY_MODES) {
    for (const [option, value] of Object.entries(options)) {
      const reply = await server.post('/api/games', { mode, date: FIRST_DAILY, [option]: value });
      expect(reply, option).toMatchObject(failure(400, 'bad-option'));
    }
  }
});

test.each(DAILY_MODES)('%s repeats nothing until its pool is used, then takes a new order', async (mode) => {
  const pool = editions[mode][0].pool.map(({ secret }) => secret);
  const [server] = await isolates(gameWorker({}, '2050-01-01T00:00Z'));
  const secrets = await schedule(server, mode, 2 * pool.length);
  const [first, second] = [secrets.slice(0, pool.length), secrets.slice(pool.length)];
  expect(new Set(first).size).toBe(pool.length);
  for (const pass of [first, second]) expect(pass.toSorted()).toEqual(pool.toSorted());
  for (const other of [second, pool])
    expect(first.filter((secret, day) => secret === other[day]).length).toBeLessThan(10);
});

test('another DAILY_KEY gives another order', async () => {
  const servers = await isolates(gameWorker({}, NOW), gameWorker({ DAILY_KEY: 'k'.repeat(32) }, NOW));
  const [ours, theirs] = await Promise.all(servers.map((server) => listed(server, FIRST_DAILY)));
  expect(ours.filter(({ secret }, at) => secret === theirs[at].secret).length).toBeLessThan(4);
});

test.each(WORD_LANGUAGES.filter((code) => code !== 'en'))('%s has dailies of its own', async (language) => {
  const [server] = await isolates(gameWorker({}, NOW));
  const dailies = await listed(server, `${FIRST_DAILY}&language=${language}`);
  expect(dailies).toHaveLength(120);
  for (const [at, mode] of DAILY_MODES.entries()) {
    const { secret, category } = dailies[at];
    expect(dailies[at]).toEqual({ date: FIRST_DAILY, mode, language, secret, category });
    expect(editions[`${mode}-${language}`][0].pool).toContainEqual({ secret, category });
    const { body } = await playThrough(server, { mode, language, date: FIRST_DAILY }, [{ guess: secret }]);
    expect(body.game).toMatchObject({ status: 'won', answer: secret, definition: expect.any(String) });
  }
});

test('the list is English unless a language is given, and that must have words', async () => {
  const [server] = await isolates(gameWorker({}, NOW));
  const english = await listed(server, FIRST_DAILY);
  expect(english.filter((daily) => 'language' in daily)).toEqual([]);
  expect(await listed(server, `${FIRST_DAILY}&language=en`)).toEqual(english);

  const list = (language) => server.request(`/api/dailies?from=${FIRST_DAILY}&language=${language}`);
  expect(await list('sv')).toMatchObject(failure(400, 'no-words'));
  expect(await list('xx')).toMatchObject(failure(400, 'bad-request'));
  expect(
    await server.post('/api/games', { mode: 'classic', language: 'sv', date: FIRST_DAILY }),
  ).toMatchObject(failure(400, 'no-words'));
});
