import { expect, test } from 'vitest';
import { BoardsSolver } from '../../shared/solver/boards.ts';
import { upTo } from '../../shared/solver/lists.ts';
import { WordTable } from '../../shared/solver/word-table.ts';

const WORDS = ['light', 'might', 'night', 'sight', 'flame', 'lemon', 'crane', 'crate', 'fuzzy'];
const solver = new BoardsSolver(new WordTable(WORDS), upTo(WORDS.length));

const positionOf = (boards: string[], turns: number) => ({
  boards: boards.map((words) => words.split(' ').map((word) => WORDS.indexOf(word))),
  turns,
});

test.each([
  ['a sure word comes first', ['light might night', 'fuzzy'], 6, ['fuzzy']],
  [
    'a word that solves nothing is played where it makes a win sure',
    ['light might night sight'],
    2,
    ['lemon'],
  ],
  [
    'with no guess to spare, only a word that may solve a board will do',
    ['light might night sight', 'crane crate'],
    2,
    ['crane', 'crate'],
  ],
  ['the last turn goes to the likeliest word', ['light might night', 'crane crate'], 1, ['crane', 'crate']],
])('%s', (_, boards, turns, expected) => {
  expect(expected).toContain(WORDS[solver.best(positionOf(boards, turns))]);
});

test('two boards that share two words are won for sure, since secrets differ', () => {
  const position = positionOf(['crane crate', 'crane crate'], 2);
  const appraise = solver.appraiser(position, solver.best(position));
  expect(appraise(WORDS.indexOf('crate'))).toEqual({ progress: 1, winChance: 1 });
  expect(appraise(WORDS.indexOf('fuzzy'))).toEqual({ progress: 0, winChance: 0 });
});
