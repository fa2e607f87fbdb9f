// Games for tests: played on the shared referee, by hand or from seeded random choices.
import fc from 'fast-check';
import { boardOf } from '../../shared/game/board.ts';
import { ENGLISH } from '../../shared/game/language.ts';
import { DIFFICULTIES, LEVELS, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { deal } from '../../shared/referee/deal.ts';
import { play } from '../../shared/referee/play.ts';
import { HINTS } from '../../shared/referee/requests.ts';
import { lexicon } from './lexicon.ts';

export const SEED = 20261201;

/** Plays guesses (text) and other moves in turn. A refused one leaves the game as it was. */
export async function played(request, moves = [], luck = 0) {
  let game = await deal(request, lexicon, () => luck);
  if (isRefusal(game)) throw new Error(`The deal was refused: ${game.code}`);
  const history = [game];
  const refusals = [];
  for (const move of moves) {
    const next = await play(game, typeof move === 'string' ? { guess: move } : move, lexicon);
    if (isRefusal(next)) refusals.push(next);
    else {
      game = next;
      history.push(game);
    }
  }
  return { game, board: boardOf(game), history, refusals };
}

export const answersOf = async (length) => (await lexicon.answers(length)).map(({ text }) => text);

const ANSWERS = {};
for (let length = WORD_LENGTHS.min; length <= WORD_LENGTHS.max; length++)
  ANSWERS[length] = await answersOf(length);
const CATEGORIES = await lexicon.categories();

const oneOf = (items) => fc.noBias(fc.nat(items.length - 1)).map((at) => items[at]);
const length = fc.integer(WORD_LENGTHS);
const luck = fc.noBias(fc.nat(9999)).map((n) => n / 10_000);
const difficulty = oneOf(DIFFICULTIES);

const otherMove = fc.oneof(
  { weight: 6, arbitrary: fc.record({ hint: oneOf(HINTS) }) },
  { weight: 2, arbitrary: fc.record({ difficulty }) },
  { weight: 2, arbitrary: fc.record({ guess: fc.string({ unit: 'grapheme', maxLength: 6 }) }) },
  { weight: 1, arbitrary: fc.constant({ giveUp: true }) },
);

const movesOf = (guess) =>
  fc.array(fc.oneof({ weight: 4, arbitrary: fc.record({ guess }) }, otherMove), {
    minLength: 4,
    maxLength: 16,
  });

const wordMoves = (size, ...likely) =>
  movesOf(fc.oneof({ weight: 8, arbitrary: oneOf(ANSWERS[size]) }, ...likely));
const hangmanMoves = (whole) =>
  movesOf(fc.oneof({ weight: 8, arbitrary: oneOf([...ENGLISH.letters, ...'eatEÉ']) }, whole));

const gameOf = (request, moves) => fc.record({ request: fc.record(request), moves, luck });
const is = fc.constant;
const hangmanMode = oneOf(['classic', 'lives']);

/** Each of these gives `{ request, moves, luck }`. */
export const evilGames = length.chain((size) =>
  fc.oneof(
    gameOf({ mode: is('guess-the-word'), length: is(size), difficulty, evil: is(true) }, wordMoves(size)),
    gameOf({ mode: hangmanMode, length: is(size), evil: is(true) }, hangmanMoves(oneOf(ANSWERS[size]))),
  ),
);

export const randomGames = length.chain((size) => {
  const level = oneOf([undefined, ...LEVELS]);
  const moves = hangmanMoves(oneOf(ANSWERS[size]));
  return fc.oneof(
    gameOf({ mode: is('guess-the-word'), length: is(size), difficulty, level }, wordMoves(size)),
    gameOf({ mode: hangmanMode, length: is(size), level }, moves),
    gameOf({ mode: hangmanMode, category: oneOf(Object.keys(CATEGORIES)) }, moves),
    gameOf({ mode: is('pioneers') }, moves),
  );
});

const phrases = Object.values(CATEGORIES).flatMap((entries) => entries.map(({ text }) => text));

export const chosenGames = fc.oneof(
  length
    .chain((size) => oneOf(ANSWERS[size]))
    .chain((secret) =>
      gameOf(
        { mode: is('guess-the-word'), secret: is(secret), difficulty },
        wordMoves(secret.length, is(secret)),
      ),
    ),
  fc
    .oneof(oneOf(phrases), oneOf(['Crème brûlée', 'R2-D2', 'snake_case', '"l’été" 🙂']))
    .chain((secret) =>
      gameOf({ mode: oneOf(['classic', 'pioneers', 'lives']), secret: is(secret) }, hangmanMoves(is(secret))),
    ),
  oneOf(['Go State', 'été', 'a tea']).chain((secret) =>
    gameOf({ mode: is('six-guesses'), secret: is(secret) }, hangmanMoves(is(secret))),
  ),
);
