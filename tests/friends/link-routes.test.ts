import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { MODES } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { pack, unpack } from '../../worker/link-packing.ts';
import LINKS from '../fixtures/links-1.json';
import LINKS_2 from '../fixtures/links-2.json';
import { startServer } from '../support/server.ts';

const server = await startServer();
afterAll(() => server.stop());

const entriesOf = (...secrets) => secrets.map((secret) => ({ secret }));
const make = (round) => server.post('/api/links', { mode: 'classic', entries: entriesOf('cat'), ...round });
const linkTo = async (round) => (await make(round)).body.link;
const open = (link) => server.post('/api/links/open', { link });
const start = (deal) => server.post('/api/games', { mode: 'classic', ...deal });

async function answerOf(deal) {
  const { token } = (await start(deal)).body;
  return (await server.post('/api/moves', { token, move: { giveUp: true } })).body.game.answer;
}

describe('making a link', () => {
  test.each(MODES)('%s is dealt with its secret, and nothing shows the secret before', async (mode) => {
    const link = await linkTo({ mode, from: 'Ann', entries: [{ secret: 'zebra', clue: 'Stripes' }] });
    const opened = (await open(link)).body;
    expect(opened).toMatchObject({ from: 'Ann', entries: [{ clue: 'Stripes', deal: { mode } }] });
    const dealt = await start({ ...opened.entries[0].deal, link });
    expect(dealt.body.game).toMatchObject({ mode, status: 'playing' });
    const bytes = Buffer.from(link.slice(link.indexOf('-') + 1), 'base64url').toString('latin1');
    expect(JSON.stringify([opened, dealt.body]) + bytes).not.toMatch(/zebra/i);
    expect(await answerOf({ mode, link })).toBe('zebra');
  });

  test('the rules travel in it', async () => {
    const word = { mode: 'guess-the-word', difficulty: 'hard', relaxed: true };
    const link = await linkTo({ ...word, entries: entriesOf('cat', 'Siobhán') });
    const rulesOf = async (entry) => (await start({ mode: word.mode, link, entry })).body.game.rules;
    expect(await rulesOf(1)).toEqual({ mode: word.mode, source: 'chosen', budget: 9, difficulty: 'hard' });
    expect(await rulesOf(2)).toMatchObject({ budget: 7, anyLetters: true });
    const lives = await linkTo({ mode: 'lives', lives: 12, picture: 'snowman' });
    expect((await start({ mode: 'lives', link: lives })).body.game.remaining).toBe(12);
    expect((await open(lives)).body.picture).toBe('snowman');
  });

  test('the setter learns which words are outside the dictionary', async () => {
    const { body } = await make({ mode: 'guess-the-word', entries: entriesOf('crane', 'Siobhan', 'cat') });
    expect(body.anyLetters).toEqual([2]);
  });

  test('it is short, and never ends in a sign that chat apps strip', async () => {
    // One token in 32 would, so 200 miss the fault once in 570 runs.
    const challenge = { mode: 'guess-the-word', from: 'Ann', entries: entriesOf('crane') };
    for (let batch = 0; batch < 10; batch++) {
      const links = await Promise.all(Array(20).fill(challenge).map(linkTo));
      for (const link of links) expect(link).toMatch(/^64-[\w-]{63}[a-z\d]$/i);
    }
  });

  test('its length depends on the board, not on the letters', async () => {
    const lengths = new Set();
    for (const secret of ['aaaa aaaa', 'Quiz Wolf', 'éééé ÖŐőő', 'ệệệệ ỮỮỮỮ']) {
      lengths.add((await linkTo({ entries: entriesOf(...Array(50).fill(secret)) })).length);
    }
    expect(lengths.size).toBe(1);
  });

  test('a full round of long entries fits, and can be played', async () => {
    const entries = Array(50).fill({ secret: 'ệ'.repeat(80), clue: 'я'.repeat(150) });
    const link = await linkTo({ entries, from: 'я'.repeat(30), title: 'я'.repeat(60) });
    expect(await answerOf({ link, entry: 50 })).toBe('ệ'.repeat(80));
  });

  test.each([
    [{ entries: entriesOf('cat', 'dog', '123') }, 422, 'Entry 3: The secret needs at least one letter.'],
    [{ mode: 'six-guesses', entries: entriesOf('yo-yo') }, 422, 'Entry 1: The secret can have letters and'],
    [{ entries: [] }, 400, '"entries" must not be empty.'],
    [{ entries: entriesOf(...Array(51).fill('cat')) }, 400, '"entries" must have at most 50 items.'],
    [{ entries: [{ secret: 'cat', clue: 'x'.repeat(201) }] }, 400, 'must have at most 200 characters.'],
    [{ from: 'x'.repeat(31) }, 400, '"from" must have at most 30 characters.'],
    [{ title: 'x'.repeat(61) }, 400, '"title" must have at most 60 characters.'],
    [{ lives: 3 }, 400, '“lives” does not go'],
    [{ relaxed: true }, 400, '“relaxed” does not go'],
    [{ entries: Array(50).fill({ secret: 'cat', clue: '猫'.repeat(200) }) }, 413, 'too long for a link'],
  ])('refusal %#', async (round, status, message) => {
    const reply = await make(round);
    expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringContaining(message)]);
  });
});

describe('the options of a round', () => {
  const mode = 'guess-the-word';
  const move = async (link, move) =>
    (await server.post('/api/moves', { token: (await start({ mode, link })).body.token, move })).body;

  test.each([
    ['noHints', { hint: 'letter' }, 'no-hints', undefined],
    ['noGivingUp', { giveUp: true }, 'no-giving-up', undefined],
    ['anyGuess', { guess: 'qxq' }, undefined, 'not-a-word'],
    ['smallLetters', { guess: 'dog' }, undefined, undefined],
  ])('%s is a rule of its games, and of no others', async (name, action, whenOn, whenOff) => {
    const [link, plain] = [await linkTo({ mode, [name]: true }), await linkTo({ mode, [name]: false })];
    const deal = { mode, length: 3, turns: 3 };
    expect((await open(link)).body).toEqual({ [name]: true, entries: [{ deal: { ...deal, [name]: true } }] });
    expect((await open(plain)).body).toEqual({ entries: [{ deal }] });
    const { body } = await start({ ...deal, [name]: true, link });
    expect(body.game.rules).toEqual({ mode, source: 'chosen', budget: 3, [name]: true });
    expect((await move(link, action)).error?.code).toBe(whenOn);
    expect((await move(plain, action)).error?.code).toBe(whenOff);

    const statusOf = async (asked) => (await start({ mode, ...asked })).status;
    expect(await statusOf({ link, [name]: false })).toBe(400);
    expect(await statusOf({ link: plain, [name]: true })).toBe(400);
    expect(await statusOf({ link: plain, [name]: false })).toBe(200);
    expect(await statusOf({ [name]: true })).toBe(400);
    expect((await start({ mode, secret: 'cat', [name]: true })).body.game.rules[name]).toBe(true);
  });

  test('several boards have them too, and Hangman has no use for anyGuess', async () => {
    const link = await linkTo({ mode, boards: 2, noHints: true, entries: entriesOf('cat dog') });
    expect((await move(link, { hint: 'count', board: 2 })).error.code).toBe('no-hints');
    expect((await open(await linkTo({ anyGuess: true }))).body).toEqual({
      entries: [{ deal: { mode: 'classic' } }],
    });
  });

  test('sayAloud hands over each word as it is spelled', async () => {
    const { body } = await open(await linkTo({ sayAloud: true, entries: entriesOf('Crème brûlée') }));
    expect(body).toEqual({ sayAloud: true, entries: [{ deal: { mode: 'classic' }, say: 'Crème brûlée' }] });
  });

  test('a stored link keeps them', async () => {
    const switches = { noHints: true, noGivingUp: true, smallLetters: true, anyGuess: true };
    const entries = [{ deal: { mode, length: 3, turns: 9, ...switches }, say: 'cat' }];
    expect((await open(LINKS_2.spelling)).body).toEqual({ ...switches, sayAloud: true, entries });
  });
});

describe('opening a link', () => {
  test('links of version 1 still open', async () => {
    const word = { mode: 'guess-the-word', difficulty: 'hard', length: 7, turns: 7 };
    expect((await open(LINKS.challenge)).body).toEqual({
      from: 'Ann',
      entries: [{ deal: word, clue: 'My sister' }],
    });
    expect(await answerOf({ ...word, link: LINKS.challenge })).toBe('siobhan');

    const deal = { mode: 'lives', lives: 3 };
    expect((await open(LINKS.round)).body).toEqual({
      from: 'Mr Lee',
      title: 'Pudding',
      picture: 'snowman',
      entries: [{ deal, clue: 'Burnt cream' }, { deal }, { deal, clue: 'Apple' }],
    });
    const answers = [1, 2, 3].map((entry) => answerOf({ ...deal, link: LINKS.round, entry }));
    expect(await Promise.all(answers)).toEqual(['Crème brûlée', 'phở 100% 🍜', 'pie']);
  });

  test('links of version 2 open whole', async () => {
    const entries = [{ deal: { mode: 'classic', language: 'el' }, clue: 'δρόμος' }];
    expect((await open(LINKS_2.greek)).body).toEqual({ from: 'Άννα', entries });
    expect(await answerOf({ link: LINKS_2.greek })).toBe('οδός');
    expect(await answerOf({ mode: 'guess-the-word', link: LINKS_2.german })).toBe('Straße');
  });

  test('what is stuck to its end is ignored', async () => {
    const link = await linkTo({});
    for (const junk of ['.', ')', '%29.', '_', 'see'])
      expect(await answerOf({ link: link + junk })).toBe('cat');
  });

  test('cut short anywhere, it says so', async () => {
    const link = await linkTo({});
    for (let length = 0; length < link.length; length++) {
      const { status, body } = await open(`${link.slice(0, length)}.`);
      expect([status, body.error.message]).toEqual([400, 'This link was cut short.']);
    }
  });

  test('an altered link, and a game’s token, do not open', async () => {
    const link = await linkTo({});
    const { token } = (await start({})).body;
    for (const bad of [link.slice(0, -1) + (link.endsWith('A') ? 'B' : 'A'), `${token.length}-${token}`]) {
      expect((await open(bad)).body.error.message).toContain('was altered');
    }
  });

  test.each([
    { entry: 0 },
    { entry: 2 },
    { entry: 1.5 },
    { lives: 12 },
    { mode: 'classic' },
    { secret: 'cat' },
  ])('the player cannot ask for %o', async (asked) => {
    const link = await linkTo({ mode: 'lives', lives: 2 });
    expect((await start({ mode: 'lives', link, ...asked })).status).toBe(400);
  });
});

describe('packing', () => {
  test('any round comes back as it went in', () => {
    const secret = fc
      .string({
        unit: fc.oneof(fc.constantFrom(...'aZéệ %_😀—'), fc.string({ unit: 'binary', maxLength: 1 })),
      })
      .map((text) => checkSecret({ mode: 'classic' }, text))
      .filter((checked) => !isRefusal(checked));
    const clue = fc.constantFrom(undefined, '<b>"\\', 'हिन्दी 👨‍👩‍👧');
    const entries = fc.array(fc.record({ secret, clue }), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(entries, clue, (each, title) => {
        const round = { mode: 'classic', entries: each, title };
        expect(unpack(pack(round))).toEqual(round);
      }),
      { seed: 4 },
    );
  });

  test('every letter that a key reaches takes the same room', () => {
    const sizes = new Set();
    for (let code = 0; code < 0x20000; code++) {
      const secret = checkSecret({ mode: 'six-guesses' }, String.fromCodePoint(code));
      if (!isRefusal(secret)) sizes.add(pack({ mode: 'classic', entries: entriesOf(secret) }).length);
    }
    expect([...sizes]).toEqual([11]);
  });

  test('a line break in one text cannot become another text', () => {
    const round = unpack(pack({ mode: 'classic', from: 'Ann\n\u202eLee', entries: entriesOf('cat') }));
    expect([round.from, round.title]).toEqual(['Ann Lee', undefined]);
  });

  test('a later version or flag is not misread', () => {
    expect(unpack(pack({ mode: 'classic', entries: entriesOf('cat') }).with(3, 128))).toBeUndefined();
    expect(unpack(pack({ mode: 'classic', entries: entriesOf('cat') }).with(0, 3))).toBeUndefined();
  });
});
