import { expect, test } from 'vitest';
import { countWords } from '../../shared/lists/pool.ts';
import { readList } from '../../shared/lists/read.ts';
import { dealFromList, listWords } from '../../shared/lists/words.ts';
import { play } from '../../shared/referee/play.ts';
import { NO_WORDS } from '../../shared/words/lexicon.ts';

test.each([
  ['año\nano\nárbol\ncasa', 'es'],
  ['Straße - street\nFuß - foot', 'de'],
  ['cœur\nsœur', 'fr'],
  ['élève\nfenêtre\nchat', 'fr'],
  ['coração\npão\ngato', 'pt'],
  ['żółw\nkot', 'pl'],
  ['båt\nsjö', 'sv'],
  ['ılık\nağaç', 'tr'],
  ['кошка\nсобака', 'ru'],
  ['їжак\nкіт\nсобака', 'uk'],
  ['οδός\nγάτα', 'el'],
  ['cat - кошка\ndog - собака', 'en'],
  ['café\ncat\ndog', 'en'],
])('%j is read whole, in %s', (text, language) => {
  const [reading] = readList(text);
  expect([reading.language, reading.entries.length]).toEqual([language, text.split('\n').length]);
});

test('plain letters stay in the player’s language, and a choice stands', () => {
  expect(readList('gato\nperro', {}, [], 'es')[0].language).toBe('es');
  expect(readList('Straße\nFuß', { language: 'en' })).toMatchObject([{ language: 'en', entries: [] }]);
});

test('a list in a language without words is played with any of its letters', async () => {
  const list = { entries: 'ёжик\nкот', language: 'ru', isDictionary: false };
  const game = dealFromList({ mode: 'guess-the-word', language: 'ru' }, 'id', 'ёжик');
  const act = (action) =>
    play(
      game,
      action,
      listWords(game, NO_WORDS, async () => list),
    );
  expect(countWords(list)).toBe(2);
  expect((await act({ guess: 'АБВГ' })).moves).toEqual([{ guess: 'абвг' }]);
  expect((await act({ hint: 'count' })).moves).toEqual([{ hint: 'count', count: 1 }]);
});
