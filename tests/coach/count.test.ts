// What the count hint and a take-over take the secret to be.
import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { LEVELS } from '../../shared/game/modes.ts';
import { dealDaily } from '../../shared/referee/deal.ts';
import { play } from '../../shared/referee/play.ts';
import { takeOver } from '../../shared/referee/take-over.ts';
import dailies from '../../shared/words/built/daily.json';
import { maskOf } from '../../shared/words/grammar.ts';
import { lexicon } from '../support/lexicon.ts';
import { gameOf } from './saved-games.ts';

const countIn = async (game) => (await play(game, { hint: 'count' }, lexicon)).moves.at(-1).count;
const answers = await lexicon.answers(5);
const named = (word) => answers.find(({ text }) => text === word);

test.each(LEVELS)('a game at level %s is counted and taken over at that level', async (level) => {
  const graded = answers.filter(({ levels }) => levels.word === level);
  const game = gameOf(graded[0].text, [], { level });
  expect(await countIn(game)).toBe(graded.length);
  expect(graded).toContain(named((await takeOver(boardOf(game), lexicon, () => 0.5)).secret));
});

test('a secret from outside the answers is counted', async () => {
  const chosen = { source: 'chosen' };
  expect(await countIn(gameOf('pzazz', [], chosen))).toBe(answers.length + 1);
  expect(await countIn(gameOf('pzazz', ['pizza', 'jazzy'], chosen))).toBe(1);
  expect(await countIn(gameOf('zzgzz', ['pizza', 'jazzy'], chosen))).toBe(0);
});

test('a Hangman daily is counted within its category, and is never left out', async () => {
  const categories = await lexicon.categories();
  const shapeOf = (text) => text.replace(/\p{L}/gu, '_');
  for (const puzzle of dailies.classic[0].pool.filter((_, at) => at % 20 === 0)) {
    const texts = [puzzle.secret, ...categories[puzzle.category].map(({ text }) => text)];
    const alike = new Set(texts.filter((text) => shapeOf(text) === shapeOf(puzzle.secret)));
    expect(await countIn(dealDaily({ mode: 'classic', date: '2026-12-01' }, puzzle))).toBe(alike.size);
  }
});

test.each([maskOf({})(named('zebra')), 'an older wording'])('"%s" rules out no word', async (text) => {
  expect(await countIn(gameOf('zebra', [{ hint: 'definition', text }]))).toBe(answers.length);
});

test.each([
  ['as it is', maskOf({})(named('zebra'))],
  ['as it was', 'any of several fleet black-and-white African equines with stripes'],
])('a take-over keeps to a definition worded %s', async (_, text) => {
  const game = await takeOver(boardOf(gameOf('zebra', [{ hint: 'definition', text }])), lexicon, () => 0);
  expect(game).toEqual(gameOf('zebra', [{ hint: 'definition', text: maskOf({})(named('zebra')) }]));
});

test('a take-over that cannot tell what a definition meant gives that of its own secret', async () => {
  const board = boardOf(gameOf('zebra', [{ hint: 'definition', text: 'qqq' }]));
  const { secret, moves } = await takeOver(board, lexicon, () => 0);
  expect(moves).toEqual([{ hint: 'definition', text: maskOf({})(named(secret)) }]);
});
