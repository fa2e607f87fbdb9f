import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { headingOf } from '../../web/game/heading.ts';

test.each([
  [undefined, undefined, '5 letters'],
  [undefined, 'en', '5 letters'],
  [undefined, 'es', '5 letters · English'],
  ['es', 'es', '5 letters · Español'],
  ['es', 'en', '5 letters · Español'],
])('on the English page, a game in %s with %s chosen for words is "%s"', (language, words, detail) => {
  const rules = { mode: 'guess-the-word', source: 'random', budget: 5, language };
  expect(headingOf(boardOf({ rules, secret: 'final', moves: [] }), undefined, words).detail).toBe(detail);
});
