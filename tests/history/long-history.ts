import { boardOf } from '../../shared/game/board.ts';
import { withMove } from '../../shared/game/game.ts';
import { ENGLISH } from '../../shared/game/language.ts';
import { gameOf } from '../coach/saved-games.ts';
import { answersOf } from '../support/games.ts';
import { dateOf, noon, record } from './records.ts';

const WORDS = await Promise.all([4, 5, 5, 5, 6, 7, 9, 12].map(answersOf));

/** Seeded games of every sort, `perDay` a day from the first daily on: both dailies, then random ones. */
export function longHistory(count, { seed = 1, perDay = 10 } = {}) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];

  function playOut(game, words) {
    const { secret, rules } = game;
    const unused = (options) => options.filter((text) => !game.moves.some(({ guess }) => guess === text));
    const isWord = rules.mode === 'guess-the-word';
    const word = () => (random() < game.moves.length * 0.18 ? secret : pick(words));
    const letter = () => pick(unused([...(random() < 0.6 ? secret : ENGLISH.letters)]));
    const next = withMove(game, { guess: isWord ? word() : letter() });
    // One game in a hundred or so is left.
    return boardOf(next).status !== 'playing' || random() < 0.002 ? next : playOut(next, words);
  }

  return Array.from({ length: count }, (_, index) => {
    const on = dateOf(Math.floor(index / perDay) + 1);
    const dailyMode = ['guess-the-word', 'classic'][index % perDay];
    const mode = dailyMode ?? pick(['guess-the-word', 'guess-the-word', 'classic', 'lives']);
    const words = dailyMode === 'guess-the-word' ? WORDS[1] : pick(WORDS);
    const secret = pick(words);
    const budget = mode === 'guess-the-word' ? secret.length : 6;
    const rules = { mode, budget, ...(dailyMode && { source: 'daily', date: on }) };
    const id = [random(), random()].map((part) => Math.floor(part * 2 ** 32).toString(36)).join('');
    const at = noon(on) + Math.floor(((index % perDay) + random()) * (3_600_000 / perDay));
    return record(id, playOut(gameOf(secret, [], rules), words), {
      on,
      at,
      startedAt: at - Math.floor(random() * 300_000),
      ...(dailyMode && { slot: `daily/${mode}/${on}` }),
    });
  });
}
