import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { BOARD_COUNTS } from '../../shared/game/board-counts.ts';
import { gamesOf, isOutOfReach, partsOf } from '../../shared/game/boards.ts';
import { languageOf, WORD_LANGUAGES } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { deal } from '../../shared/referee/deal.ts';
import { MAX_BOARD_HINTS } from '../../shared/referee/hints.ts';
import { matched } from '../../shared/referee/matching.ts';
import { play, show } from '../../shared/referee/play.ts';
import { HINTS } from '../../shared/referee/requests.ts';
import { takeOver } from '../../shared/referee/take-over.ts';
import { SEED } from '../support/games.ts';
import { lexicon, lexiconIn } from '../support/lexicon.ts';

const mode = 'guess-the-word';
const TWO = { mode, secrets: ['crane', 'those'] };
const SIGNS = { correct: '$', present: '*', absent: '.' };
const rowsOf = ({ boards }) =>
  boards.map(({ guesses }) => guesses.map(({ marks }) => marks.map((mark) => SIGNS[mark]).join('')));

async function played(request, ...moves) {
  const words = lexiconIn(request.language);
  let game = await deal(request, words, Math.random);
  const refusals = [];
  for (const move of moves) {
    const next = await play(game, typeof move === 'string' ? { guess: move } : move, words);
    if (isRefusal(next)) refusals.push(next.code);
    else game = next;
  }
  return { game, board: await show(game, words), refusals };
}

describe('the rules', () => {
  test('a guess is marked on every board', async () => {
    const { board } = await played(TWO, 'geese');
    expect([rowsOf(board), board.remaining]).toEqual([[['....$'], ['...$$']], 6]);
  });

  test('a solved board names its word, and the repeat is refused', async () => {
    const { board, refusals } = await played(TWO, 'crane', 'crane');
    expect(refusals).toEqual(['repeated-word']);
    expect(board).toMatchObject({
      status: 'playing',
      remaining: 6,
      boards: [{ solved: true, answer: 'crane' }, { solved: false }],
    });
    expect(JSON.stringify(board)).not.toContain('those');
  });

  test('a solved board takes no further marks, and each word has its definition at the end', async () => {
    const { board } = await played(TWO, 'those', 'slate', 'crane');
    expect([board.status, rowsOf(board).map(({ length }) => length)]).toEqual(['won', [3, 1]]);
    expect(board.boards[0].definition).toBeTruthy();
  });

  test('play goes on to the last turn when a win is out of reach', async () => {
    const wrong = ['slate', 'moist', 'bulky', 'fudge', 'whelp', 'apple'];
    const { board } = await played(TWO, ...wrong);
    expect([board.status, isOutOfReach(board)]).toEqual(['playing', true]);
    const { board: end } = await played(TWO, ...wrong, 'crane');
    expect(end).toMatchObject({
      status: 'lost',
      boards: [{ solved: true }, { solved: false, answer: 'those' }],
    });
  });

  test('the turns at five letters are 7, 9, 13, 21 and 37', async () => {
    const games = await Promise.all(BOARD_COUNTS.map((boards) => played({ mode, boards })));
    expect(games.map(({ board }) => board.remaining)).toEqual([7, 9, 13, 21, 37]);
  });

  test('one word outside the dictionary lets any letters in', async () => {
    expect((await played({ mode, secrets: ['crane', 'zorbl'] }, 'zzzzz')).refusals).toEqual([]);
  });

  test('a word is as long as its tiles', async () => {
    const { board } = await played({ mode, language: 'de', secrets: ['Straße', 'Fenster'] }, 'strasse');
    expect(board).toMatchObject({
      length: 7,
      boards: [{ solved: true, answer: 'Straße' }, { solved: false }],
    });
  });
});

describe('dealing', () => {
  test.each(WORD_LANGUAGES)('%s has 32 different words at every length', async (language) => {
    for (const length of range(WORD_LENGTHS)) {
      const { secret } = await deal({ mode, language, length, boards: 32 }, lexiconIn(language), () => 0);
      const keys = languageOf({ language }).fold(secret).split(' ');
      expect([new Set(keys).size, ...new Set(keys.map((key) => key.length))]).toEqual([32, length]);
      // So that different spellings are different words.
      const answers = await lexiconIn(language).answers(length);
      expect(new Set(answers.map(({ text, key = text }) => key)).size).toBe(answers.length);
    }
  });

  test('words that were played lately come only when no others are left, the oldest first', async () => {
    const [fresh, ...avoid] = (await lexicon.answers(12)).map(({ text }) => text);
    const { secret } = await deal({ mode, length: 12, boards: 2, avoid }, lexicon, Math.random);
    expect(secret.split(' ').sort()).toEqual([fresh, avoid.at(-1)].sort());
  });
});

describe('hints', () => {
  test('are for one board, and each board has its own', async () => {
    const letter = (board) => ({ hint: 'letter', board });
    const { board } = await played(TWO, letter(2), letter(1), letter(2));
    expect(partsOf(board).map(({ moves }) => moves.map((move) => move.letter).join(''))).toEqual(['c', 'th']);
  });

  test('go to the first unsolved board unless one is named', async () => {
    const { board, refusals } = await played(
      TWO,
      'crane',
      { hint: 'letter' },
      { hint: 'count', board: 1 },
      { hint: 'count', board: 3 },
    );
    expect(board.moves.at(-1)).toEqual({ hint: 'letter', letter: 't', position: 1, board: 2 });
    expect(refusals).toEqual(['board-solved', 'bad-option']);
  });

  test('name no board in a game of one word', async () => {
    expect((await played({ mode }, { hint: 'count', board: 1 })).refusals).toEqual(['bad-option']);
  });

  test('run out before the token grows too long', async () => {
    const hints = range({ min: 0, max: MAX_BOARD_HINTS }).map((at) => ({
      hint: 'letter',
      board: (at % 32) + 1,
    }));
    expect((await played({ mode, boards: 32, length: 12 }, ...hints)).refusals).toEqual(['too-many-hints']);
  });
});

test('an earlier list makes room for a later one', () => {
  expect(matched([['a', 'b'], ['b', 'c'], ['a']], String)).toEqual(['b', 'c', 'a']);
  expect(matched([['a'], ['a']], String)).toBeUndefined();
});

test('in any game, each board is a game of one word, no open answer shows, and a hand-over changes nothing seen', async () => {
  const games = fc.record({
    request: fc.record({
      language: fc.constantFrom(...WORD_LANGUAGES),
      boards: fc.constantFrom(...BOARD_COUNTS),
      length: fc.integer(WORD_LENGTHS),
    }),
    steps: fc.array(fc.tuple(fc.constantFrom('word', 'secret', ...HINTS), fc.nat()), { maxLength: 12 }),
  });
  await fc.assert(
    fc.asyncProperty(games, async ({ request, steps }) => {
      const words = lexiconIn(request.language);
      const answers = await words.answers(request.length);
      let game = await deal({ mode, ...request }, words, Math.random);
      for (const [step, number] of steps) {
        const at = number % request.boards;
        const guess = { word: answers[number % answers.length].text, secret: game.secret.split(' ')[at] }[
          step
        ];
        const next = await play(game, guess ? { guess } : { hint: step, board: at + 1 }, words);
        if (!isRefusal(next)) game = next;
      }
      const board = boardOf(game);
      expect(partsOf(board)).toMatchObject(
        gamesOf(game)
          .map(boardOf)
          .map(({ score, ...part }) => part),
      );
      if (board.status !== 'playing') return;
      expect(board.boards.filter(({ solved, answer }) => !solved && answer)).toEqual([]);
      const taken = await takeOver(board, words, Math.random);
      expect(boardOf(taken)).toEqual(board);
      expect(new Set(taken.secret.split(' ')).size).toBe(request.boards);
    }),
    { seed: SEED, numRuns: 100 },
  );
});
