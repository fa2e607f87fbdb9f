import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { hangmanNarrator } from '../../web/game/hangman/narrator.ts';

test.each([
  ['random', true],
  ['chosen', false],
])('a game of Pioneers with a %s secret promises a pioneer: %s', (source, promises) => {
  const board = boardOf({ rules: { mode: 'pioneers', source, budget: 6 }, secret: 'Ada', moves: [] });
  expect(hangmanNarrator.howToPlay(board).includes('pioneer')).toBe(promises);
});
