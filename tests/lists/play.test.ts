import { describe, expect, test } from 'vitest';
import { replaceEntry } from '../../shared/lists/entries.ts';
import { countWords, drawEntry, placeInList } from '../../shared/lists/pool.ts';
import { listWords } from '../../shared/lists/words.ts';
import { play } from '../../shared/referee/play.ts';
import { lexiconFrom } from '../../shared/words/lexicon.ts';

const ENTRIES = 'Café\tcoffee\nZork\ncane\nice cream\tcold\nyo-yo\nox\nBreak a leg today\nBreak a pen today';

function draws(entries, mode, count, dealt = []) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const all = [...dealt];
  while (all.length < dealt.length + count) all.push(drawEntry({ entries }, mode, all, random).text);
  return all.slice(dealt.length);
}

describe('drawing', () => {
  test('every entry comes once before any comes again, and none twice running', () => {
    const dealt = draws(ENTRIES, 'classic', 80);
    for (let at = 0; at < 80; at += 8) expect(new Set(dealt.slice(at, at + 8)).size).toBe(8);
    expect(dealt.filter((text, at) => text === dealt[at + 1])).toEqual([]);
  });

  test('Guess the Word has only single words of 3 to 12 letters', () => {
    expect(countWords({ entries: ENTRIES })).toBe(3);
    expect(draws(ENTRIES, 'guess-the-word', 3).sort()).toEqual(['Café', 'Zork', 'cane']);
    expect(drawEntry({ entries: 'ox\nice cream' }, 'guess-the-word', [], Math.random)).toBeUndefined();
  });

  test('an edit does not restart the pass', () => {
    expect(draws('a\nb\nc', 'classic', 2, ['a', 'b', 'gone', 'b']).sort()).toEqual(['a', 'c']);
  });

  test('a game with no move keeps its entry while the list has it', () => {
    expect(drawEntry({ entries: ENTRIES }, 'guess-the-word', [], Math.random, 'café')).toEqual({
      text: 'Café',
      clue: 'coffee',
    });
    expect(drawEntry({ entries: 'owl' }, 'classic', [], Math.random, 'cat')).toEqual({ text: 'owl' });
  });

  test('entries that differ only in accents each get their turn', () => {
    expect(draws('papa\npapá\nojo', 'guess-the-word', 3).sort()).toEqual(['ojo', 'papa', 'papá']);
  });

  test.each([
    [['a'], 1],
    [['a', 'gone', 'B'], 2],
    [['a', 'b', 'c'], 3],
    [['a', 'b', 'c', 'a'], 1],
  ])('after %j the place is %i of 3', (dealt, place) => {
    expect(placeInList({ entries: 'a\nB\tclue\nc' }, 'classic', dealt)).toMatchObject({ place, total: 3 });
  });

  test('a list of one goes on giving it', () => expect(draws('cat', 'lives', 2)).toEqual(['cat', 'cat']));
});

test('an entry is replaced or removed as a whole line', () => {
  expect(replaceEntry('cats\ncat\nowl', { text: 'cat' }, { text: 'fox', clue: '$&' })).toBe(
    'cats\nfox\t$&\nowl',
  );
  expect(replaceEntry('cat\nowl', { text: 'cat' })).toBe('owl');
  expect(replaceEntry('cat\nowl', { text: 'owl' })).toBe('cat');
  expect(replaceEntry('cat', { text: 'gone' }, { text: 'fox' })).toBe('cat\nfox');
});

describe('refereeing', () => {
  const usual = lexiconFrom({
    guesses: async () => 'cafecanetree',
    answers: async () => [{ text: 'cafe', definition: 'a bar' }],
  });
  const list = { entries: ENTRIES, isDictionary: false };
  const gameOf = (mode, secret) => ({
    rules: { mode, source: 'list', list: 'id', budget: 6 },
    secret,
    moves: [],
  });
  const word = gameOf('guess-the-word', 'cafe');
  const act = (game, action, held) =>
    play(
      game,
      action,
      listWords(game, usual, async () => held),
    );

  test.each([
    ['beside the dictionary', list, ['cafe', 'zork', 'tree']],
    ['as the dictionary', { ...list, isDictionary: true }, ['cafe', 'zork']],
    ['edited so that the secret is gone', { entries: 'zork', isDictionary: true }, ['cafe', 'zork']],
    ['deleted', undefined, ['cafe', 'tree']],
  ])('the guesses accepted with the list %s', async (_, held, accepted) => {
    for (const guess of ['cafe', 'zork', 'tree', 'cold']) {
      const expected = accepted.includes(guess)
        ? { ...word, moves: [{ guess }] }
        : { code: 'not-a-word', word: guess };
      expect(await act(word, { guess }, held)).toEqual(expected);
    }
  });

  test('the count is of the list', async () => {
    const count = async (game, held) => (await act(game, { hint: 'count' }, held)).moves.at(-1).count;
    const phrase = gameOf('classic', 'Break a leg today');
    expect(await count(word, list)).toBe(3);
    expect(await count(await act(word, { guess: 'tree' }, list), list)).toBe(2);
    expect(await count(await act(word, { hint: 'definition' }, list), list)).toBe(3);
    expect(await count(phrase, list)).toBe(2);
    expect(await count(await act(phrase, { guess: 'p' }, list), list)).toBe(1);
    expect(await count(phrase, undefined)).toBe(1);
  });
});
