import { expect, test } from 'vitest';
import { addDays } from '../../shared/calendar.ts';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { FIRST_DAILY } from '../../shared/series.ts';
import held from '../fixtures/boards-1.json';
import { gameWorker } from '../support/isolates.ts';
import { lexicon } from '../support/lexicon.ts';
import { failure, isolates, playThrough, send, undocumented, useServer } from './support.ts';

const mode = 'guess-the-word';
const GIVE_UP = [{ giveUp: true }];
const server = useServer();

test('a game has the shape of the contract', async () => {
  const reply = await playThrough(server, { mode, secrets: ['crane', 'those'] }, ['crane']);
  const { status, remaining, boards } = reply.body.game;
  expect({ status, remaining, boards }).toEqual({
    status: 'playing',
    remaining: 6,
    boards: [
      { solved: true, answer: 'crane', guesses: [{ text: 'crane', marks: Array(5).fill('correct') }] },
      { solved: false, guesses: [{ text: 'crane', marks: [...Array(4).fill('absent'), 'correct'] }] },
    ],
  });
  expect(JSON.stringify(reply.body)).not.toContain('those');
  expect(undocumented('/api/guesses', reply)).toBeUndefined();
});

test.each([
  [{ boards: 1 }, 400, '"boards"'],
  [{ boards: 3 }, 400, '"boards"'],
  [{ secrets: [] }, 400, 'secrets'],
  [{ secrets: ['cat', 'dog', 'owl'] }, 400, 'secrets'],
  [{ boards: 4, secrets: ['cat', 'dog'] }, 400, 'secrets'],
  [{ secrets: ['café', 'CAFE'] }, 422, 'repeated'],
  [{ secrets: ['cat', 'crane'] }, 422, 'length'],
  [{ secrets: ['cat', 'a b'] }, 422, 'one word'],
  [{ secrets: ['cat', 'dog'], length: 4 }, 422, '4 letters'],
  [{ secrets: ['cat', 'dog'], secret: 'owl' }, 400, '“secret”'],
  [{ secrets: ['cat', 'dog'], avoid: [] }, 400, '“avoid”'],
  [{ secrets: ['cat', 'dog'], mode: 'classic' }, 400, '“secrets”'],
  [{ boards: 2, secret: 'cat' }, 400, '“secret”'],
  [{ boards: 2, mode: 'classic' }, 400, '“boards”'],
  [{ boards: 2, difficulty: 'hard' }, 400, '“difficulty”'],
  [{ boards: 2, difficulty: 'strict' }, 400, '“difficulty”'],
  [{ boards: 2, evil: true }, 400, '“evil”'],
  [{ boards: 2, turns: 9 }, 400, '“turns”'],
  [{ boards: 2, level: 'easy' }, 400, '“level”'],
  [{ boards: 2, language: 'sv' }, 400, 'no words'],
  [{ boards: 2, date: FIRST_DAILY }, 400, '“boards”'],
  [{ boards: 4, date: FIRST_DAILY, mode: 'classic' }, 400, '“boards”'],
  [{ boards: 4, date: FIRST_DAILY, difficulty: 'hard' }, 400, '“difficulty”'],
])('%j is a %i that names %s', async (request, status, named) => {
  expect(await server.post('/api/games', { mode, ...request })).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(named) } },
  });
});

test('neither a token nor a link tells accents by its length', async () => {
  const sizes = async (secrets) => [
    (await server.post('/api/games', { mode, language: 'de', secrets })).body.token.length,
    (
      await server.post('/api/links', {
        mode,
        language: 'de',
        boards: 2,
        entries: [{ secret: secrets.join(' ') }],
      })
    ).body.link.length,
  ];
  expect(await sizes(['Straße', 'Brötchn'])).toEqual(await sizes(['Fenster', 'Brotchn']));
});

test('the last turn of 32 boards of 12 letters, with every hint taken, is well inside the body limit', async () => {
  const words = (await lexicon.answers(12)).map(({ text }) => text);
  const hints = ['definition', 'letter', 'count'].flatMap((hint) =>
    words.slice(0, 32).map((_, at) => ({ hint, board: at + 1 })),
  );
  const { body } = await playThrough(server, { mode, secrets: words.slice(0, 32) }, [
    ...hints,
    ...words.slice(32, 74),
  ]);
  expect(body.game.remaining).toBe(1);
  expect(body.token.length).toBeLessThan(16_000);
});

test.each([
  [2, 'crane those'],
  [4, 'cat dog owl hen'],
])('a link holds %i words for one game, and tells none', async (boards, secret) => {
  const { link } = (await server.post('/api/links', { mode, boards, entries: [{ secret }] })).body;
  const [{ deal }] = (await server.post('/api/links/open', { link })).body.entries;
  expect(deal).toEqual({ mode, boards, length: secret.indexOf(' ') });
  expect((await playThrough(server, { ...deal, link, entry: 1 }, secret.split(' '))).body.game.status).toBe(
    'won',
  );
});

test.each([
  [{ boards: 8 }, 400, 'bad-request'],
  [{ boards: 4 }, 400, 'secret-count'],
  [{ relaxed: true }, 400, 'bad-option'],
  [{ difficulty: 'hard' }, 400, 'bad-option'],
  [{ mode: 'classic' }, 400, 'bad-option'],
  [{ entries: [{ secret: 'cat Cat' }] }, 422, 'repeated-secrets'],
])('a link with %j is refused', async (change, status, code) => {
  const round = { mode, boards: 2, entries: [{ secret: 'cat dog' }], ...change };
  expect(await server.post('/api/links', round)).toMatchObject(failure(status, code));
});

test.each(WORD_LANGUAGES)(
  'the daily of four in %s is listed only when asked, and keeps to an order of its own',
  async (language) => {
    const [then] = await isolates(gameWorker({}, '2027-03-01T12:00Z'));
    const listed = async (query) =>
      (await then.request(`/api/dailies?from=${FIRST_DAILY}&language=${language}${query}`)).body.dailies;
    const [usual, fours] = [await listed(''), (await listed('&boards=4')).filter(({ boards }) => boards)];
    expect(usual.filter(({ boards }) => boards)).toEqual([]);
    const words = fours.flatMap(({ secret }) => secret.split(' '));
    expect(new Set(words).size).toBe(4 * 60);
    const singles = usual.filter((daily) => daily.mode === mode).map(({ secret }) => secret);
    expect(singles.filter((secret, at) => secret === words[at]).length).toBeLessThan(4);

    const { game } = (
      await playThrough(then, { mode, language, boards: 4, date: addDays(FIRST_DAILY, 1) }, GIVE_UP)
    ).body;
    expect(game.boards.map(({ answer }) => answer)).toEqual(words.slice(4, 8));
    expect(await then.post('/api/games', { mode, language, boards: 4, date: '2027-03-03' })).toMatchObject(
      failure(404, 'not-open'),
    );
  },
);

test('a token, a link and the dailies of several boards stay as they were', async () => {
  const [then] = await isolates(gameWorker({}, '2026-12-07T00:00Z'));
  expect((await send(then, held.token, 'those')).body.game.status).toBe('won');
  expect((await playThrough(then, { mode, link: held.link }, GIVE_UP)).body.game.answer).toBe(
    'cat dog owl hen',
  );
  const { dailies } = (await then.request(`/api/dailies?from=${FIRST_DAILY}&boards=4`)).body;
  expect(dailies.filter(({ boards }) => boards)).toEqual(held.dailies);
});
