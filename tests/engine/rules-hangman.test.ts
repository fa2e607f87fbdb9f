import { describe, expect, test } from 'vitest';
import { drawAlphabet } from '../../shared/game/draw-alphabet.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { explain } from '../../shared/text/refusals.ts';
import { answersOf, played } from '../support/games.ts';
import { lexicon } from '../support/lexicon.ts';

const six = (secret = 'Go State') => ({ mode: 'six-guesses', secret });
const classic = (secret) => ({ mode: 'classic', secret });
const pioneers = { mode: 'pioneers', secret: 'ALAN TURING' };
const cat = { mode: 'lives', lives: 2, secret: 'cat' };
const WON = { status: 'won', score: 1 };
const LOST = { status: 'lost', score: 0 };

// biome-ignore format: one case a line
test.each([
  ['every accepted guess costs, in the case it was typed', six(), ['t', 'g', 'z'], { mask: 'G_ _t_t_', remaining: 3 }],
  ['the right phrase wins', six(), ['t', 'go state'], { ...WON, answer: 'Go State', mask: 'Go State' }],
  ['a wrong phrase loses at once', six(), ['t', 'go skate'], { ...LOST, answer: 'Go State', remaining: 0 }],
  ['digits and signs are refused', six(), ['4', '!'], { remaining: 6 }, ['not-letters', 'not-letters']],
  ['the last letter wins on the last guess', six(), [...'gostae'], { ...WON, remaining: 0 }],
  ['six guesses are all there are', six(), [...'gostaz'], LOST],
  ['case, accents and spare spaces do not count', six(), ['  GÖ    stâte '], WON],
  ['only the first letter is used', pioneers, ['a', 'nope'], { mask: 'A_AN ____N_', remaining: 6 }],
  ['even of the right name', pioneers, ['alan turing'], { mask: 'A_A_ ______', status: 'playing' }],
  ['a repeat and two letters are refused', cat, ['z', 'z', 'ab'], { remaining: 1 }, ['repeated-letter', 'single-letter']],
  ['the lives run out', cat, ['z', 'c', 'q'], { ...LOST, answer: 'cat' }],
  ['a finished game takes no more', cat, ['c', 'a', 't', 'z'], { ...WON, remaining: 2 }, ['game-over']],
  ['a hyphen is shown from the start', classic('yo-yo'), ['y'], { mask: 'Y_-Y_', remaining: 6 }],
  ['yo-yo wins', classic('yo-yo'), ['yo-yo'], WON],
  ['yo yo wins', classic('yo-yo'), ['yo yo'], WON],
  ['yoyo wins', classic('yo-yo'), ['yoyo'], WON],
  ['so are digits and apostrophes', classic('R2-D2’s'), [], { mask: "_2-_2'_" }],
  ['an underscore cannot pass for a letter', classic('a_b'), ['a', 'b'], WON],
  ['a wrong try is one miss', classic('cat'), ['dog'], { mask: '___', remaining: 5 }],
  ['and is not paid for twice', classic('cat'), ['dog', 'D OG'], { remaining: 5 }, ['repeated-word']],
  ['é is guessed as E and shown as É', classic('café'), ['e'], { mask: '___É' }],
  ['however it was typed', classic('cafe\u0301'), ['È'], { mask: '___É' }],
  ['a wrong letter pressed six times costs one life', classic('cat'), [...'zzzzzz'], { remaining: 5 }, Array(5).fill('repeated-letter')],
  ['six misses lose', classic('cat'), [...'uvwxyz'], LOST],
  ['nothing typed is no guess', classic('cat'), ['', '  '], { remaining: 6 }, ['empty-guess', 'empty-guess']],
  ['a try has at most 80 characters', classic('cat'), ['a'.repeat(81), 'a'.repeat(80)], { remaining: 5 }, ['guess-too-long']],
  ['giving up loses', classic('cat'), [{ giveUp: true }], { ...LOST, answer: 'cat' }],
])('%s', async (...[, request, moves, expected, refused = []]) => {
  const { board, refusals } = await played(request, moves);
  expect(board).toMatchObject(expected);
  expect(refusals.map(({ code }) => code)).toEqual(refused);
});

test('positions count letters only, from 1', async () => {
  const { board } = await played(six(), ['t', 'z']);
  expect(board.guesses).toEqual([
    { text: 't', positions: [4, 6] },
    { text: 'z', positions: [] },
  ]);
});

test('refusals have their fixed wording', async () => {
  const { refusals } = await played(cat, ['z', 'Z', 'ab']);
  expect(refusals.map(explain)).toEqual([
    'You have already tried this letter.',
    'Please enter a single letter.',
  ]);
});

test('the alphabet tells hits, misses and unused letters apart', async () => {
  const alphabet = drawAlphabet((await played(classic('café'), ['e', 'z', 'bad'])).board);
  expect(Object.keys(alphabet)).toHaveLength(26);
  expect(alphabet).toMatchObject({ e: 'hit', z: 'miss', b: 'unused', c: 'unused' });
});

test.each([
  [{ mode: 'classic' }, 6],
  [{ mode: 'pioneers' }, 6],
  [{ mode: 'lives' }, 5],
  [{ mode: 'lives', lives: 1 }, 1],
  [{ mode: 'lives', lives: 12 }, 12],
  [six(), 6],
])('%j starts with %i', async (request, remaining) => {
  expect((await played(request)).board).toMatchObject({ status: 'playing', remaining });
});

describe('secrets', () => {
  test.each([
    ['six-guesses', 'yo-yo', 'secret-not-letters'],
    ['six-guesses', 'route 66', 'secret-not-letters'],
    ['classic', '', 'secret-without-letters'],
    ['classic', '1984!', 'secret-without-letters'],
    ['classic', 'a'.repeat(81), 'secret-too-long'],
    ['classic', 'a\u0000b', 'unreachable-letter'],
    ['classic', 'a\ud800', 'unreachable-letter'],
  ])('%s refuses %j', (mode, typed, code) => {
    expect(checkSecret({ mode }, typed)).toMatchObject({ code });
  });

  test.each(['a', 'a'.repeat(80), `a${'🙂'.repeat(79)}`, 'Việt'])('%j is accepted', (secret) => {
    expect(checkSecret({ mode: 'classic' }, secret)).toBe(secret);
    expect(checkSecret({ mode: 'classic' }, secret.normalize('NFD'))).toBe(secret);
  });

  test.each([...'ßøж字'])('%s is refused by name', (letter) => {
    expect(explain(checkSecret({ mode: 'classic' }, `a${letter}`))).toContain(letter);
  });

  const drawn = async (request) => {
    const games = await Promise.all(Array.from({ length: 100 }, (_, at) => played(request, [], at / 100)));
    return [...new Set(games.map(({ game }) => game.secret))].sort();
  };

  test('the pioneers are these five', async () => {
    const names = ['ADA LOVELACE', 'ALAN TURING', 'DONALD KNUTH', 'GORDON MOORE', 'GRACE HOPPER'];
    expect(await drawn({ mode: 'pioneers' })).toEqual(names);
  });

  test('the starter category is these nineteen', async () => {
    const words = `constellation recruit arch whisper cottage intelligence budge finish new village photocopy beg
      improvement sofa banana carrot ruby squirrel strawberry`;
    expect(await drawn({ mode: 'lives', category: 'starter' })).toEqual(words.split(/\s+/).sort());
  });

  test('with no category they are answers of 5 to 12 letters', async () => {
    const secrets = await drawn({ mode: 'classic' });
    expect(new Set(secrets.map(({ length }) => length))).toEqual(new Set([5, 6, 7, 8, 9, 10, 11, 12]));
    for (const secret of secrets) expect(await answersOf(secret.length)).toContain(secret);
  });

  test('every category entry can be played as it is written', async () => {
    const entries = Object.values(await lexicon.categories()).flat();
    expect(entries.filter(({ text }) => checkSecret({ mode: 'classic' }, text) !== text)).toEqual([]);
  });
});
