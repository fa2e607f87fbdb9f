import { describe, expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { ENGLISH } from '../../shared/game/language.ts';
import { markGuess } from '../../shared/game/marks.ts';
import { LEVELS, range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { deal } from '../../shared/referee/deal.ts';
import { largestFamily } from '../../shared/referee/evil.ts';
import { play, show } from '../../shared/referee/play.ts';
import { takeOver } from '../../shared/referee/take-over.ts';
import { maskOf } from '../../shared/words/grammar.ts';
import { pioneersIn } from '../../shared/words/pioneers.ts';
import { answersOf, played } from '../support/games.ts';
import { lexicon } from '../support/lexicon.ts';

const word = (secret) => ({ mode: 'guess-the-word', secret });
const [COUNT, DEFINITION, LETTER] = [{ hint: 'count' }, { hint: 'definition' }, { hint: 'letter' }];
const codes = ({ refusals }) => refusals.map(({ code }) => code);

describe('dealing', () => {
  test.each([
    [{ mode: 'classic', lives: 3 }, 'lives'],
    [{ mode: 'classic', turns: 3 }, 'turns'],
    [{ mode: 'classic', category: 'starter', length: 5 }, 'length'],
    [{ mode: 'classic', category: 'starter', evil: true }, 'category'],
    [{ mode: 'classic', secret: 'cat', evil: true }, 'evil'],
    [{ mode: 'pioneers', evil: true }, 'evil'],
    [{ mode: 'guess-the-word', category: 'starter' }, 'category'],
    [{ mode: 'guess-the-word', evil: true, level: 'easy' }, 'level'],
  ])('%j is refused, not half obeyed', async (request, option) => {
    expect(await deal(request, lexicon, () => 0)).toEqual({ code: 'bad-option', option });
  });

  test.each([
    [{ mode: 'six-guesses' }, 'secret-needed'],
    [{ mode: 'classic', category: 'constructor' }, 'unknown-category'],
    [{ ...word('cat'), length: 4 }, 'wrong-length'],
  ])('%j is refused as %s', async (request, code) => {
    expect(await deal(request, lexicon, () => 0)).toMatchObject({ code });
  });

  test.each(LEVELS)('a random word is drawn at the level %s', async (level) => {
    const { game } = await played({ mode: 'guess-the-word', level }, [], 0.5);
    expect((await lexicon.answers(5)).find(({ text }) => text === game.secret).levels.word).toBe(level);
  });
});

describe('when the word lists change in mid-game', () => {
  const emptied = { pool: async () => [], accepts: async () => false };

  test('past guesses stand and the secret still wins', async () => {
    const { game } = await played(word('crane'), ['react']);
    const board = await show(await play(game, { guess: 'CRÂNE' }, emptied), emptied);
    expect(board).toMatchObject({ status: 'won', remaining: 3 });
  });

  test('a device does not take over a game that no word fits', async () => {
    const { board } = await played({ mode: 'guess-the-word' });
    expect(await takeOver(board, emptied, () => 0)).toBeUndefined();
  });
});

describe('the evil opponent', () => {
  test.each([
    ['the largest family', 'guess-the-word', 'bat', ['bat', 'cat', 'dog', 'hat'], ['cat', 'hat']],
    ['the largest, though it reveals more', 'classic', 'a', ['cat', 'dog', 'hat'], ['cat', 'hat']],
    ['in a tie, the fewest marks', 'guess-the-word', 'bat', ['bat', 'cat', 'dog'], ['dog']],
    ['in a tie, the fewest letters', 'classic', 'e', ['bee', 'bet'], ['bet']],
    ['then the first in the list', 'classic', 'a', ['ant', 'cat'], ['ant']],
    ['any word but the one tried', 'classic', 'ant', ['ant', 'cat'], ['cat']],
    ['the last word, when it is tried', 'classic', 'ant', ['ant'], ['ant']],
  ])('keeps %s', (_, mode, guess, words, kept) => {
    expect(largestFamily({ mode }, guess, words)).toEqual(kept);
  });

  test('gives no hint but the count', async () => {
    const game = await played({ mode: 'classic', length: 6, evil: true }, [DEFINITION, LETTER, COUNT]);
    expect(codes(game)).toEqual(['evil-hint', 'evil-hint']);
    expect(game.board.moves).toEqual([{ ...COUNT, count: (await answersOf(6)).length }]);
  });
});

describe('hints', () => {
  test('the count after a repeated letter agrees with the marking function', async () => {
    const { board } = await played(word('those'), ['geese', COUNT]);
    const same = (answer) => markGuess('geese', answer).join() === board.guesses[0].marks.join();
    expect(board.moves[1].count).toBe((await answersOf(5)).filter(same).length);
  });

  test('the same hint is not given twice', async () => {
    const game = await played({ mode: 'guess-the-word' }, [COUNT, COUNT, DEFINITION, DEFINITION, COUNT]);
    expect(codes(game)).toEqual(['hint-given', 'hint-given']);
  });

  test.each([
    [word('crane'), ['crisp'], ['a3', 'n4']],
    [{ mode: 'classic', secret: 'a banana' }, [], ['a1', 'b2']],
  ])('letters are given in order, all but the last: %j', async (request, guesses, given) => {
    const game = await played(request, [...guesses, LETTER, LETTER, LETTER]);
    const hints = game.board.moves.slice(guesses.length);
    expect(hints.map(({ letter, position }) => letter + position)).toEqual(given);
    expect(codes(game)).toEqual(['last-letter']);
  });

  test('strict holds the player to a hinted letter', async () => {
    expect(codes(await played({ ...word('crane'), difficulty: 'strict' }, [LETTER, 'react']))).toEqual([
      'must-stay',
    ]);
  });

  test("a friend's phrase has no definition", async () => {
    expect(codes(await played({ mode: 'classic', secret: 'my aunt' }, [DEFINITION]))).toEqual([
      'no-definition',
    ]);
  });

  test('the definition comes whole with the ending', async () => {
    const { game } = await played({ mode: 'pioneers' }, [{ giveUp: true }]);
    expect(await show(game, lexicon)).toEqual({ ...boardOf(game), definition: pioneersIn({})[0].definition });
  });
});

describe('masked definitions', () => {
  test.each([
    ['happiness', 'the state of being Happy', 'the state of being …'],
    ['baker', 'one who bakes, or does baking', 'one who …, or does …'],
    ['sunflower', 'a flower that is tall', 'a … that is tall'],
    ['polar bear', 'a white bear of the north', 'a white … of the north'],
    ['café', 'a small cafe', 'a small …'],
  ])('%s', (text, definition, masked) => {
    expect(maskOf({})({ text, definition })).toBe(masked);
  });

  // A second opinion on what a stem is.
  const SUFFIX =
    /(i?ness|i?ly|ments?|ations?|ions?|ings?|i?e[dsr]|ers|ors?|i?ful|able|ive|ous|ity|ic|al|ize|[sey])$/;
  const stemOf = (text) => text.replace(SUFFIX, '').replace(/(.)\1$/, '$1');
  const wordsOf = (text) => ENGLISH.fold(text).match(/[a-z]+/g) ?? [];

  test('none in the word data gives its word or its stem', async () => {
    const lists = await Promise.all(range(WORD_LENGTHS).map(lexicon.answers));
    const entries = [...lists, ...Object.values(await lexicon.categories()), pioneersIn({})].flat();
    const leaks = entries.flatMap((entry) => {
      const parts = wordsOf(entry.text).filter((part) => part.length > 2 && part !== 'the' && part !== 'and');
      const gives = (shown) =>
        parts.some(
          (part) => shown.includes(part) || (stemOf(part).length > 2 && stemOf(shown) === stemOf(part)),
        );
      return wordsOf(maskOf({})(entry) ?? '')
        .filter((shown) => shown !== 'the' && gives(shown))
        .map((shown) => `${entry.text}: ${shown}`);
    });
    expect(entries.length).toBeGreaterThan(10_000);
    expect(leaks).toEqual([]);
  });
});
