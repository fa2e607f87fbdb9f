import { describe, expect, test } from 'vitest';
import { updateGuess } from '../../shared/game/guess.ts';
import { keyMarks, markGuess } from '../../shared/game/marks.ts';
import { range, relaxedTurns, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { explain } from '../../shared/text/refusals.ts';
import { played } from '../support/games.ts';

const word = (secret, options) => ({ mode: 'guess-the-word', secret, ...options });
const SIGNS = { correct: '$', present: '*', absent: '.' };

test.each([
  ['apple', 'panda', '**...'],
  ['those', 'geese', '...$$'],
  ['dread', 'added', '**.*$'],
  ['abide', 'speed', '..*.*'],
])('with the answer %s, %s is marked %s', async (answer, guess, signs) => {
  const { board } = await played(word(answer), [guess]);
  expect(board.guesses[0].marks.map((mark) => SIGNS[mark]).join('')).toBe(signs);
});

test.each(range(WORD_LENGTHS))('a word of %i letters has as many turns', async (length) => {
  const { board } = await played({ mode: 'guess-the-word', length });
  expect(board).toMatchObject({ length, remaining: length, status: 'playing' });
});

test('Relaxed adds turns to short words only', () => {
  expect(range(WORD_LENGTHS).map(relaxedTurns)).toEqual([9, 8, 6, 6, 7, 8, 9, 10, 11, 12]);
});

test.each([
  [['dog', 'pig', ' CÀT '], { status: 'won', score: 1, answer: 'cat', remaining: 0 }],
  [['dog', 'pig', 'cow'], { status: 'lost', score: 0, answer: 'cat', remaining: 0 }],
])('the last turn decides: %j', async (guesses, ending) => {
  const { board, refusals } = await played(word('cat'), [...guesses, 'hen']);
  expect(board).toMatchObject(ending);
  expect(refusals).toEqual([{ code: 'game-over' }]);
});

test.each([
  ['cat', 'The word has 5 letters.'],
  ['cranes', 'The word has 5 letters.'],
  ['zzzzz', 'ZZZZZ is not in the word list.'],
  ['REACT', 'You have already tried this word.'],
  ['cr ne', 'Please use letters only.'],
  ['__ice', 'Please use letters only.'],
])('%j is refused and costs nothing', async (guess, sentence) => {
  const { board, refusals } = await played(word('crane'), ['react', guess]);
  expect(refusals.map(explain)).toEqual([sentence]);
  expect(board.remaining).toBe(4);
});

test('a secret that is not in the list is told, and lets any letters in', async () => {
  const { board } = await played(word('Zorbl'), ['zzzzz', 'zorbl']);
  expect(board).toMatchObject({ status: 'won', remaining: 3, rules: { anyLetters: true } });
});

test.each(['at', 'constellation', 'ice cream', 'yo-yo'])('%j cannot be the secret', (secret) => {
  expect(checkSecret({ mode: 'guess-the-word' }, secret)).toEqual({ code: 'secret-not-a-word' });
});

test("a key's mark only improves", () => {
  const guesses = ['crisp', 'react', 'geese'].map((text) => ({ text, marks: markGuess(text, 'crane') }));
  expect(keyMarks(guesses.slice(0, 2))).toMatchObject({
    c: 'correct',
    r: 'correct',
    e: 'present',
    t: 'absent',
  });
  expect(keyMarks(guesses).e).toBe('correct');
});

describe('difficulty', () => {
  test.each([
    ['normal', 'crane', ['react', 'spilt'], undefined],
    ['hard', 'crane', ['react', 'reach'], undefined],
    ['strict', 'crane', ['react', 'reach'], 'Letter 1 cannot be R.'],
    ['hard', 'crane', ['react', 'racer'], 'Letter 3 must be A.'],
    ['hard', 'crane', ['react', 'brave'], 'The word has C in it at least once.'],
    ['hard', 'dread', ['added', 'bread'], 'The word has D in it at least twice.'],
    ['strict', 'crane', ['react', 'crate'], 'The word has no T.'],
    ['strict', 'those', ['geese', 'erase'], 'The word has E in it only once.'],
  ])('%s, with the answer %s: %j', async (difficulty, secret, guesses, sentence) => {
    const { refusals } = await played(word(secret, { difficulty }), guesses);
    expect(refusals.map(explain)).toEqual(sentence ? [sentence] : []);
  });

  test('can be lowered, never raised', async () => {
    const moves = ['react', { difficulty: 'hard' }, { difficulty: 'strict' }, 'reach', 'spilt'];
    const { board, refusals } = await played(word('crane', { difficulty: 'strict' }), moves);
    expect(refusals.map(({ code }) => code)).toEqual(['cannot-raise', 'must-stay']);
    expect(board.remaining).toBe(3);
  });

  test('still holds after the game is stored and read back', async () => {
    const { game } = await played(word('crane', { difficulty: 'hard' }), ['react']);
    expect(updateGuess(JSON.parse(JSON.stringify(game)), 'spilt')).toMatchObject({ code: 'must-stay' });
  });
});
