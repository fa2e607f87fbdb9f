import { describe, expect, test } from 'vitest';
import { solveAll } from '../../bench/strategy.ts';
import { withLevels } from '../../scripts/words/levels.ts';
import { ownGame } from '../../shared/coach/own-game.ts';
import { languageOf, WORD_LANGUAGES } from '../../shared/game/language.ts';
import { DIFFICULTIES, LEVELS, range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { deal, dealDaily } from '../../shared/referee/deal.ts';
import { seriesIn } from '../../shared/series.ts';
import daily from '../../shared/words/built/daily.json';
import { keyOf } from '../../shared/words/lexicon.ts';
import { lexicon, lexiconIn } from '../support/lexicon.ts';

describe.each(WORD_LANGUAGES)('in %s', (language) => {
  const words = lexiconIn(language);
  const [wordPool, hangmanPool] = seriesIn(language).map(({ id }) => daily[id].flatMap(({ pool }) => pool));
  const dailyGame = (mode, puzzle) => dealDaily({ mode, language, date: '2026-12-01' }, puzzle);

  test('one strategy, playing only our answers, wins every Guess the Word daily', async () => {
    const secrets = wordPool.map(({ secret }) => languageOf({ language }).fold(secret));
    const turns = dailyGame('guess-the-word', wordPool[0]).rules.budget;
    // The player does not know the pool, so the strategy must allow for every answer.
    const answers = [...(await words.answers(WORD_LENGTHS.usual)).map(keyOf), ...secrets];
    const paths = solveAll({ answers, turns, maxWidth: 64 });
    expect(secrets.filter((secret) => paths.get(secret).length > turns)).toEqual([]);
  });

  test('the coach wins every Hangman daily', async () => {
    const lost = [];
    for (const puzzle of hangmanPool) {
      if ((await ownGame(dailyGame('classic', puzzle), words)).status !== 'won') lost.push(puzzle.secret);
    }
    expect(hangmanPool).not.toEqual([]);
    expect(lost).toEqual([]);
  });

  describe.each(range(WORD_LENGTHS))('at %i letters', (length) => {
    const games = [
      ...DIFFICULTIES.map((difficulty) => ({ mode: 'guess-the-word', difficulty })),
      { mode: 'classic', difficulty: 'normal' },
    ];

    test.each(games)('the coach beats the evil opponent: %o', async (options) => {
      const game = await deal({ ...options, language, length, evil: true }, words, () => 0);
      const { status, remaining } = await ownGame(game, words);
      expect(status).toBe('won');
      // A Hangman player who has one life left could not have missed again.
      const spare = options.mode === 'classic' ? remaining - 1 : remaining;
      if (options.difficulty === 'normal') expect(spare).toBeGreaterThanOrEqual(2);
    });

    test.each(['word', 'hangman'])('each level has a third of the answers in the %s game', async (game) => {
      const answers = await words.answers(length);
      for (const level of LEVELS) {
        const count = answers.filter(({ levels }) => levels[game] === level).length;
        expect(Math.abs(count - answers.length / 3)).toBeLessThan(1);
      }
    });
  });
});

test('common letters make a word easy, and rare letters or many rhymes make it tough', async () => {
  const graded = withLevels((await lexicon.answers(5)).map(({ text }) => ({ text })));
  const levelsOf = (word) => graded.find(({ text }) => text === word).levels;
  expect(levelsOf('fuzzy')).toEqual({ word: 'tough', hangman: 'tough' });
  expect(levelsOf('arise')).toEqual({ word: 'easy', hangman: 'easy' });
  expect(levelsOf('catch').word).toBe('tough');
});
