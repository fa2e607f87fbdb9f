import { describe, expect, test } from 'vitest';
import { OPENAPI } from '../../scripts/openapi.ts';
import { FIRST_DAILY } from '../../shared/series.ts';
import { CONTRACT } from '../../worker/contract.ts';
import { DOCUMENT, failure, playThrough, send, useServer } from './support.ts';

const server = useServer();
const CAT = { mode: 'lives', secret: 'cat' };

test('docs/openapi.json is current: `npm run openapi` writes it', () => {
  expect(DOCUMENT).toEqual(OPENAPI);
});

test('a Guess the Word board', async () => {
  const { body } = await playThrough(server, { mode: 'guess-the-word', secret: 'cat' }, ['ate']);
  expect(body).toMatchObject({
    token: expect.stringMatching(/^[\w-]+$/),
    game: {
      mode: 'guess-the-word',
      status: 'playing',
      remaining: 2,
      guesses: [{ text: 'ate', marks: ['present', 'present', 'absent'] }],
    },
  });
});

test('a Hangman board, which gains its answer and score at the end', async () => {
  const { body } = await playThrough(server, { mode: 'six-guesses', secret: 'Go State' }, ['t', 'z']);
  expect(body.game).toMatchObject({
    mode: 'six-guesses',
    status: 'playing',
    remaining: 4,
    mask: '__ _t_t_',
    guesses: [
      { text: 't', positions: [4, 6] },
      { text: 'z', positions: [] },
    ],
  });
  expect(Object.keys(body.game).filter((key) => key === 'answer' || key === 'score')).toEqual([]);
  const ending = await send(server, body.token, 'go state');
  expect(ending.body.game).toMatchObject({ status: 'won', answer: 'Go State', score: 1 });
  expect(await send(server, ending.body.token, 'q')).toMatchObject(failure(422, 'game-over'));
});

test('a refusal costs nothing, and a retry gives the same board', async () => {
  const { token } = (await playThrough(server, CAT)).body;
  expect(await send(server, token, 'ab')).toMatchObject({
    status: 422,
    body: { error: { code: 'single-letter', message: 'Please enter a single letter.' } },
  });
  const [first, again] = [await send(server, token, 'z'), await send(server, token, 'z')];
  expect(first.body.game.remaining).toBe(4);
  expect(again.body.game).toEqual(first.body.game);
});

test.each([
  [{ mode: 'six-guesses', secret: 'route 66' }, 422, 'secret-not-letters'],
  [{ mode: 'classic', secret: '' }, 422, 'secret-without-letters'],
  [{ mode: 'six-guesses' }, 400, 'secret-needed'],
  [{ mode: 'classic', category: '__proto__' }, 400, 'unknown-category'],
  [{ mode: 'lives', date: FIRST_DAILY }, 400, 'bad-option'],
  [{ mode: 'classic', date: '2026-11-30' }, 404, 'not-open'],
  [{ mode: 'classic', date: '9999-12-31' }, 404, 'not-open'],
])('%j is a %i', async (deal, status, code) => {
  expect(await server.post('/api/games', deal)).toMatchObject(failure(status, code));
});

test.each([
  ['/api/games', {}, '"mode" is missing.'],
  ['/api/games', null, 'The body must be an object.'],
  ['/api/games', { ...CAT, difficulty: 'brutal' }, '"difficulty" must be "normal" or "hard" or "strict".'],
  ['/api/games', { ...CAT, lives: '3' }, '"lives" must be a number.'],
  ['/api/games', { ...CAT, lives: 2.5 }, '"lives" must be a whole number.'],
  ['/api/games', { ...CAT, lives: 0 }, '"lives" must be at least 1.'],
  ['/api/games', { ...CAT, lives: 13 }, '"lives" must be at most 12.'],
  ['/api/games', { mode: 'classic', date: '2027-02-29' }, '"date" must be a real date as YYYY-MM-DD.'],
  ['/api/guesses', { token: 'x', guess: ['hidden'] }, '"guess" must be a string.'],
  [
    '/api/moves',
    { token: 'x', move: {} },
    '"move" must have one of "guess", "hint", "difficulty", "giveUp".',
  ],
  ['/api/moves', { token: 'x', move: 'hidden' }, '"move" must be an object.'],
  ['/api/moves', { token: 'x', move: { giveUp: false } }, '"move.giveUp" must be true.'],
])('%s says what is wrong with %j', async (path, body, message) => {
  const reply = await server.post(path, body);
  expect([reply.status, reply.body]).toEqual([400, { error: { code: 'bad-request', message } }]);
});

test('a body is read as JSON however it is labelled', async () => {
  const post = (body) => server.request('/api/games', { method: 'POST', body });
  expect((await post(JSON.stringify(CAT))).status).toBe(200);
  for (const body of ['', '{"mode":', 'mode=lives'])
    expect(await post(body)).toMatchObject(failure(400, 'bad-request'));
});

test.each(Object.entries(CONTRACT))('%s names its method when given another', async (path, { method }) => {
  for (const other of ['GET', 'POST', 'PUT', 'DELETE', 'OPTIONS'].filter((each) => each !== method)) {
    const reply = await server.request(path, { method: other });
    expect(reply).toMatchObject(failure(405, 'wrong-method'));
    expect(reply.headers.get('allow')).toBe(method === 'GET' ? 'GET, HEAD' : 'POST');
  }
});

test('an unknown route is a 404 in JSON', async () => {
  const reply = await server.request('/api/nothing');
  expect(reply).toMatchObject(failure(404, 'not-found'));
  expect(reply.headers.has('allow')).toBe(false);
});

describe('headers', () => {
  const COMMON = {
    'referrer-policy': 'no-referrer',
    'strict-transport-security': 'max-age=31536000',
    'x-content-type-options': 'nosniff',
  };

  test('on replies and failures alike', async () => {
    const replies = [
      server.post('/api/games', CAT),
      server.post('/api/games', {}),
      server.request('/api/nothing'),
    ];
    for (const { headers } of await Promise.all(replies)) {
      expect(Object.fromEntries(headers)).toMatchObject({
        ...COMMON,
        'content-type': 'application/json',
        'cache-control': 'no-store',
        'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      });
    }
  });

  test('on the page and its hashed files', async () => {
    const page = await fetch(server.url);
    expect(Object.fromEntries(page.headers)).toMatchObject(COMMON);
    expect(page.headers.get('content-security-policy')).toMatch(
      /script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')+;/,
    );
    expect(page.headers.get('cache-control')).not.toContain('immutable');
    const [file] = (await page.text()).match(/assets\/[\w/-]+\.js/);
    const { headers } = await fetch(`${server.url}/${file}`);
    expect(headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
  });
});
