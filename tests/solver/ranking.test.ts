import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brokenClue } from '../../shared/game/clues.ts';
import { markCode, markGuess } from '../../shared/game/marks.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { groupBy, sum, upTo } from '../../shared/solver/lists.ts';
import { Ranker } from '../../shared/solver/ranker.ts';
import { WordTable } from '../../shared/solver/word-table.ts';
import { wordsOf } from '../../shared/words/word-set.ts';
import { lexicon } from '../support/lexicon.ts';
import { listOf, SEEDED } from './words.ts';

function byEngine(guess, answers) {
  const sizes = [...groupBy(answers, (answer) => markGuess(guess, answer).join()).values()].map(
    (family) => family.length,
  );
  return [sizes.length, sum(sizes.map((size) => (size * (size - 1)) / 2))];
}

function expectAgreement(ranker, words, answers, step = 1) {
  const { families, clashes } = ranker.rank(upTo(words.length), upTo(answers));
  for (let guess = 0; guess < words.length; guess += step) {
    expect([families[guess], clashes[guess]], words[guess]).toEqual(
      byEngine(words[guess], words.slice(0, answers)),
    );
  }
}

describe.each(range(WORD_LENGTHS))('at %i letters', (length) => {
  const lists = listOf(length, 25);

  test('replies are the engine’s', () => {
    const property = fc.property(lists, (words) => {
      const table = new WordTable(words);
      const replies = words.map((_, guess) => words.map((_, answer) => table.reply(guess, answer)));
      expect(replies).toEqual(words.map((guess) => words.map((answer) => markCode(guess, answer))));
    });
    fc.assert(property, SEEDED);
  });

  test('ranking counts the engine’s families, whatever was ranked before', () => {
    const property = fc.property(lists, fc.nat(), (words, some) => {
      const ranker = new Ranker(new WordTable(words));
      for (const answers of [words.length, 1 + (some % words.length)])
        expectAgreement(ranker, words, answers);
    });
    fc.assert(property, SEEDED);
  });

  test('hard mode allows what the engine allows', () => {
    const property = fc.property(lists, (words) => {
      const last = words.length - 1;
      const board = { guesses: [{ text: words[0], marks: markGuess(words[0], words[last]) }], moves: [] };
      const kept = new WordTable(words).keepingClues(upTo(words.length), 0, last).map((word) => words[word]);
      expect(kept).toEqual(words.filter((word) => !brokenClue(word, board, 'hard')));
    });
    fc.assert(property, SEEDED);
  });
});

test.each([
  ['more answers than replies', 5, 3000, 2003],
  ['more rows than are kept', 12, 4000, 3999],
])('ranking agrees with the engine with %s', async (_, length, count, answers) => {
  const words = wordsOf(await lexicon.guesses(length), length).slice(0, count);
  expectAgreement(new Ranker(new WordTable(words)), words, answers, 149);
});
