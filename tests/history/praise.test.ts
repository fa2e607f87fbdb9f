import { expect, test } from 'vitest';
import { boardOf } from '../../shared/game/board.ts';
import { praiseOf } from '../../web/game/praise/praise.ts';
import { GIVE_UP, gameOf } from '../coach/saved-games.ts';

const HINT = { hint: 'count', count: 9 };
const CLASSIC = { mode: 'classic', budget: 6 };
const SIX = { mode: 'six-guesses', budget: 6 };
const FOUR = ['moist', 'slate', 'react', 'brand'];

test.each([
  ['Right on your very first guess.', {}, ['crane']],
  ['Right on your very first guess.', { budget: 1 }, ['crane']],
  ['You took 1 hint and did the rest.', {}, [HINT, 'crane']],
  ['It took you just two guesses.', {}, ['slate', 'crane']],
  ['You found it in only 3 guesses.', {}, ['slate', 'react', 'crane']],
  ['You won in 3 guesses, in hard mode.', { difficulty: 'hard' }, ['moist', 'react', 'crane']],
  [
    'You found it in only 3 guesses.',
    { difficulty: 'hard' },
    ['moist', { difficulty: 'normal' }, 'react', 'crane'],
  ],
  ['You got it with your very last guess.', {}, [...FOUR, 'crane']],
  ['You found it in 5 guesses.', { budget: 6 }, [...FOUR, 'crane']],
  ['You beat the evil opponent.', { evil: true }, [...FOUR, 'crane']],
  ['The evil opponent dodges all it can.', { evil: true }, [...FOUR, 'crate']],
  ['Your last guess was one letter away.', {}, [...FOUR, 'crate']],
  ['Some answers hide well.', {}, [...FOUR, 'trace']],
  ['There is no harm in asking.', {}, ['crate', GIVE_UP]],

  ['You did not miss once.', CLASSIC, [...'crane']],
  ['You did not miss once.', { mode: 'lives', budget: 1 }, [...'crane']],
  ['You missed only once.', CLASSIC, [...'zcrane']],
  ['You won with 4 lives left.', CLASSIC, [...'zqcrane']],
  ['You won on your very last life.', CLASSIC, [...'zqxjkcrane']],
  ['You named it with 3 letters still hidden.', CLASSIC, [...'zae', 'crane']],
  ['Only one letter was still to find.', CLASSIC, [...'cranzqxjkv']],
  ['Some answers hide well.', CLASSIC, [...'zqxjkv']],
  ['You got it with your very last guess.', SIX, [...'zcrane']],
  ['It takes nerve to risk it all.', SIX, ['c', 'crate']],
])('%s (%j, %j)', (line, rules, moves) => {
  expect(praiseOf(boardOf(gameOf('crane', moves, rules)))[1]).toBe(line);
});
