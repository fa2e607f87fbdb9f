import { describe, expect, test } from 'vitest';
import { ownGame } from '../../shared/coach/own-game.ts';
import { review as reviewSteps, turnsOf } from '../../shared/coach/review.ts';
import { boardOf } from '../../shared/game/board.ts';
import { checkGuess } from '../../shared/game/guess.ts';
import { deal } from '../../shared/referee/deal.ts';
import { play } from '../../shared/referee/play.ts';
import { lexiconFrom } from '../../shared/words/lexicon.ts';
import { hasWord } from '../../shared/words/word-set.ts';
import { lexicon as ours } from '../support/lexicon.ts';
import { wordSet } from './made-up-lists.ts';
import { GIVE_UP, gameOf } from './saved-games.ts';

const RHYMES = ['fight', 'light', 'might', 'night'];
const ANSWERS = [...RHYMES, 'flame', 'crown', 'cat', 'cot', 'cut', 'dog'];
const RARE = ['hight', 'wight'];
const ofLength = (words, length) => words.filter((word) => word.length === length);
const small = lexiconFrom({
  answers: async (length) =>
    ofLength(ANSWERS, length).map((text) => ({ text, definition: `no. ${ANSWERS.indexOf(text)}` })),
  guesses: async (length) => wordSet(ofLength([...ANSWERS, ...RARE], length)),
  categories: async () => ({ birds: [{ text: 'Barn Owl' }, { text: 'Blue Jay' }, { text: 'wren' }] }),
});

async function review(...given) {
  const result = await reviewSteps(...given);
  return { ...result, turns: turnsOf(result.steps) };
}

const reviewOf = (...game) => review(gameOf(...game), small);

describe('Guess the Word', () => {
  test('it lists what fitted before each guess, and counts what was left', async () => {
    const { turns, unsolved, knowsSecret } = await reviewOf('night', ['fight', 'flame', 'night']);
    expect(turns.map(({ before, after }) => [before.count, after.count])).toEqual([
      [6, 3],
      [3, 1],
      [1, 0],
    ]);
    expect(turns[1].before.words).toEqual(['light', 'might', 'night']);
    expect({ unsolved, knowsSecret }).toEqual({ unsolved: undefined, knowsSecret: true });
  });

  test('the same choice has the same skill whatever the secret, and different luck', async () => {
    const verdictFor = async (secret) =>
      (await reviewOf(secret, ['fight', 'light', GIVE_UP])).turns[1].verdict;
    const [lucky, unlucky] = [await verdictFor('light'), await verdictFor('night')];
    expect({ ...lucky, luck: 0 }).toEqual({ ...unlucky, luck: 0 });
    // A win beats two outcomes of three and ties with one; either other word ties with two.
    expect([lucky.luck, unlucky.luck]).toEqual([83, 33]);
  });

  test('with two turns for three rhymes, it prefers a word that tells them apart', async () => {
    const { verdict } = (await reviewOf('night', ['fight', 'light', 'might'], { budget: 3 })).turns[1];
    expect(verdict).toMatchObject({ coach: { text: 'flame', winChance: 1 } });
    // Two thirds of the chance to win, and 1.33 of the 1.58 bits.
    expect(verdict.skill).toBe(56);
  });

  test('in hard mode it suggests only what was allowed, until the player lowers it', async () => {
    const rules = { budget: 3, difficulty: 'hard' };
    const hard = await reviewOf('night', ['fight', 'light', 'might'], rules);
    const lowered = await reviewOf('night', ['fight', { difficulty: 'normal' }, 'light', 'might'], rules);
    expect(hard.turns[1].verdict.skill).toBe(100);
    expect(lowered.turns[1].verdict.coach.text).toBe('flame');
  });

  test('on the last turn, every word that fits is as good as any other', async () => {
    for (const last of ['light', 'might', 'night']) {
      const { turns } = await reviewOf('night', ['fight', last], { budget: 2 });
      expect(turns[1].verdict.skill).toBe(100);
    }
  });

  test('a letter hint is a step of its own, and the next guess is not credited with it', async () => {
    const hint = { hint: 'letter', letter: 'n', position: 1 };
    const { steps } = await reviewOf('night', ['fight', hint, 'light', hint, GIVE_UP]);
    expect(steps.map(({ hint, before, after }) => [hint, before.count, after.count])).toEqual([
      [undefined, 6, 3],
      [hint, 3, 1],
      [undefined, 1, 1],
      [hint, 1, 1],
    ]);
  });

  test.each(['no. 3', 'an older wording'])('the definition "%s" names no word', async (text) => {
    const hinted = await reviewOf('night', ['fight', { hint: 'definition', text }, 'light', 'night']);
    expect(hinted.steps.map(({ after }) => after.count)).toEqual([3, 3, 2, 0]);
    expect(hinted.turns.map(({ unjudged }) => unjudged)).toEqual([undefined, 'definition', 'definition']);
    expect(hinted.skill).toBe(hinted.turns[0].verdict.skill);
  });

  test('rare words are counted once no answer fits, but never shown or suggested', async () => {
    const result = await reviewOf('wight', ['fight', 'flame', 'night', 'crown', 'wight'], {
      source: 'chosen',
    });
    expect(result.knowsSecret).toBe(false);
    expect(result.turns[3].before).toEqual({ kind: 'rare', count: 2, words: [] });
    expect(JSON.stringify(result.turns.map(({ verdict }) => verdict.coach))).not.toMatch(/hight|wight/);
  });

  test('a secret in no list gets no verdict once nothing fits', async () => {
    const { turns } = await reviewOf('zzgzx', ['fight', 'zzgzx'], { source: 'chosen', anyLetters: true });
    expect(turns.map(({ before, verdict }) => [before.count, verdict?.luck])).toEqual([
      [6, undefined],
      [0, undefined],
    ]);
    expect(turns[1].verdict).toBeUndefined();
  });

  test('giving up at once leaves only the words that were possible', async () => {
    expect(await reviewOf('cat', [GIVE_UP])).toMatchObject({
      turns: [],
      skill: undefined,
      unsolved: { count: 4 },
    });
  });
});

describe('Hangman', () => {
  const classic = { mode: 'classic', budget: 6 };

  test('a letter that no word has scores nothing, and the likeliest letter full marks', async () => {
    const { turns } = await reviewOf('dog', ['z', 'c', GIVE_UP], classic);
    expect(turns[0].verdict).toMatchObject({ skill: 0, coach: { hitChance: 0.75 } });
    expect(turns[1].verdict).toMatchObject({ skill: 100, luck: 13 });
  });

  test('a letter that is certain may be left for later', async () => {
    const { turns } = await reviewOf('night', ['i', 'n', GIVE_UP], classic);
    expect(turns[1].verdict.skill).toBe(100);
  });

  test('it knows the category and the shape of a phrase', async () => {
    const { turns } = await reviewOf('Barn Owl', ['b', 'a', 'barn owl'], { ...classic, category: 'birds' });
    expect(turns.map(({ before }) => before.words)).toEqual([
      ['Barn Owl', 'Blue Jay'],
      ['Barn Owl', 'Blue Jay'],
      ['Barn Owl'],
    ]);
    expect(turns.map(({ verdict }) => verdict.skill)).toEqual([100, 100, 100]);
  });

  test('a friend’s phrase is judged word by word', async () => {
    const rules = { mode: 'six-guesses', source: 'chosen', budget: 6 };
    const { turns } = await reviewOf('A Night Cat', ['t', 'z', 'a night cot'], rules);
    expect(turns[1].before).toEqual({ kind: 'phrase', count: 7, words: [...RHYMES, 'cat', 'cot', 'cut'] });
    expect(turns.map(({ verdict }) => verdict?.skill)).toEqual([100, 0, undefined]);
  });

  test('where every guess costs, the last one should be the whole word', async () => {
    const { turns } = await reviewOf('dog', ['d', 'o'], { mode: 'six-guesses', source: 'chosen', budget: 2 });
    expect(turns[1].verdict).toMatchObject({ skill: 0, coach: { text: 'dog' } });
  });
});

describe('the coach’s own game', () => {
  const guessesFor = async (...game) =>
    (await ownGame(gameOf(...game), small)).guesses.map(({ text }) => text);

  test('it starts afresh, and opens in the same way whatever the secret', async () => {
    const games = await Promise.all(RHYMES.map((secret) => guessesFor(secret, ['crown', GIVE_UP])));
    expect(games.map((guesses) => guesses.at(-1))).toEqual(RHYMES);
    expect(new Set(games.map(([opener]) => opener)).size).toBe(1);
  });

  test('it stops rather than play a rare word', async () => {
    const board = await ownGame(gameOf('wight', [GIVE_UP], { source: 'chosen' }), small);
    expect(board.status).toBe('playing');
    expect(JSON.stringify(board)).not.toMatch(/hight|wight/);
  });
});

describe('with our own lists', () => {
  test.each([
    { mode: 'guess-the-word', length: 4, evil: true },
    { mode: 'guess-the-word', length: 12, difficulty: 'strict' },
    { mode: 'lives', length: 6, evil: true },
    { mode: 'pioneers' },
  ])('the coach agrees with its own play: %o', async (options) => {
    const { rules, answer, moves } = await ownGame(await deal(options, ours, () => 0.5), ours);
    const game = { rules, secret: answer, moves };
    const progress = [];
    const { skill, luck, turns } = await review(game, ours, (done) => progress.push(done));
    expect(skill).toBe(100);
    expect(progress).toEqual([...turns.keys(), turns.length]);
    if (options.evil) expect(luck).toBeUndefined();
  });

  test.each(['hard', 'strict'])('its suggestions are answers that %s mode accepts', async (difficulty) => {
    let game = await deal({ mode: 'guess-the-word', secret: 'catch', difficulty }, ours, Math.random);
    const boards = [];
    for (const guess of ['moist', 'latex', 'batch', 'watch', 'catch']) {
      boards.push(boardOf(game));
      game = await play(game, { guess }, ours);
    }
    const answers = wordSet((await ours.answers(5)).map(({ text }) => text));
    const advice = (await review(game, ours)).turns.map(({ verdict }) => verdict.coach.text);
    expect(
      boards.map((board, turn) => checkGuess(board, advice[turn], hasWord(answers, advice[turn]))),
    ).toEqual(advice);
  });
});
