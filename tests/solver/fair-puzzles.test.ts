import { describe, expect, test } from 'vitest';
import { solveAll } from '../../bench/strategy.ts';
import { withLevels } from '../../scripts/words/levels.ts';
import { ownGame } from '../../shared/coach/own-game.ts';
import { DIFFICULTIES, LEVELS, range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { deal, dealDaily } from '../../shared/referee/deal.ts';
import daily from '../../shared/words/built/daily.json';
import { lexicon } from '../support/lexicon.ts';

const poolOf = (mode) => daily[mode].flatMap(({ pool }) => pool);
const dailyGame = (mode, puzzle) => dealDaily({ mode, date: '2026-12-01' }, puzzle);

test('one strategy, playing only our answers, wins every Guess the Word daily', async () => {
  const pool = poolOf('guess-the-word');
  const secrets = pool.map(({ secret }) => secret);
  const turns = dailyGame('guess-the-word', pool[0]).rules.budget;
  // The player does not know the pool, so the strategy must allow for every answer.
  const answers = [...(await lexicon.answers(WORD_LENGTHS.usual)).map(({ text }) => text), ...secrets];
  const paths = solveAll({ answers, turns, maxWidth: 64 });
  expect(secrets.filter((secret) => paths.get(secret).length > turns)).toEqual([]);
});

test('the coach wins every Hangman daily', async () => {
  const pool = poolOf('classic');
  const lost = [];
  for (const puzzle of pool) {
    if ((await ownGame(dailyGame('classic', puzzle), lexicon)).status !== 'won') lost.push(puzzle.secret);
  }
  expect(pool).not.toEqual([]);
  expect(lost).toEqual([]);
});

describe.each(range(WORD_LENGTHS))('at %i letters', (length) => {
  const games = [
    ...DIFFICULTIES.map((difficulty) => ({ mode: 'guess-the-word', difficulty })),
    { mode: 'classic' },
  ];

  test.each(games)('the coach beats the evil opponent: %o', async (options) => {
    const game = await deal({ ...options, length, evil: true }, lexicon, () => 0);
    expect((await ownGame(game, lexicon)).status).toBe('won');
  });

  test.each(['word', 'hangman'])('each level has a third of the answers in the %s game', async (game) => {
    const answers = await lexicon.answers(length);
    for (const level of LEVELS) {
      const count = answers.filter(({ levels }) => levels[game] === level).length;
      expect(Math.abs(count - answers.length / 3)).toBeLessThan(1);
    }
  });
});

test('common letters make a word easy, and rare letters or many rhymes make it tough', async () => {
  const graded = withLevels((await lexicon.answers(5)).map(({ text }) => ({ text })));
  const levelsOf = (word) => graded.find(({ text }) => text === word).levels;
  expect(levelsOf('fuzzy')).toEqual({ word: 'tough', hangman: 'tough' });
  expect(levelsOf('arise')).toEqual({ word: 'easy', hangman: 'easy' });
  expect(levelsOf('catch').word).toBe('tough');
});
