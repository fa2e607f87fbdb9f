// Finished games, and messages of them.
import { addDays } from '../../shared/calendar.ts';
import { boardOf } from '../../shared/game/board.ts';
import { resultOf } from '../../shared/results/seal.ts';

export const SENDER = { id: 'k3_Zq-9', name: 'Marion' };
export const ROUND = { kind: 'round', id: 'Ab-_1234' };

/** Plays the guesses until the game is over. */
export function gameOf(rules, secret, guesses) {
  const game = { rules: { source: 'chosen', ...rules }, secret, moves: [] };
  for (const guess of guesses) if (boardOf(game).status === 'playing') game.moves.push({ guess });
  return game;
}

export const messageOf = (about, games, sender = SENDER) => ({
  sender,
  about,
  results: games.map((game, at) =>
    resultOf(game, { sender: sender.id, about, date: addDays('2027-01-01', at), entry: at + 1 }),
  ),
});

export const WEEK = [
  'slate crony crank crane',
  'raise mount about',
  'crane spilt moist hoist',
  'stare cloud plumb lucky',
  'audio stern tribe write',
  'slate shiny spoil spill',
  'crane voter other',
].map((line) => gameOf({ mode: 'guess-the-word', budget: 5 }, line.slice(-5), line.split(' ')));

const SPELLINGS = 'because friend island answer special thought library minute certain promise'.split(' ');

/** Each with two misses. */
export const hangmanGames = (count) =>
  Array.from({ length: count }, (_, at) => {
    const secret = SPELLINGS[at % SPELLINGS.length];
    return gameOf({ mode: 'classic', budget: 6 }, secret, new Set(`zk${secret}`));
  });

export const FOUR = gameOf(
  { mode: 'guess-the-word', boards: 4, budget: 9 },
  'crane about hoist lucky',
  'slate round crane moist hoist about plumb lucky'.split(' '),
);
