import { type Board, boardOf } from '../game/board.ts';
import type { Game } from '../game/game.ts';
import { isRefusal } from '../game/refusal.ts';
import { play } from '../referee/play.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { judgeOf } from './judge.ts';
import { type Possible, possibleOn } from './possible.ts';

/**
 * How the coach fares with a game's secret and rules, from the start and without hints. It sees only the board,
 * and the referee answers it. The board is still `playing` if it ran out of words that it may play.
 */
export async function ownGame(played: Game, lexicon: Lexicon): Promise<Board> {
  // It plays only our own answers, so no dictionary need be fetched to check them.
  const words = { ...lexicon, accepts: async () => true };
  let game: Game = { ...played, moves: [] };
  let possible: Possible | undefined;
  for (;;) {
    const board = boardOf(game);
    if (board.status !== 'playing') return board;
    possible = await possibleOn(board, lexicon, possible);
    if (possible.sets.length === 0) return board;
    const guess = (await judgeOf(board, possible, lexicon)).best().text;
    if (possible.kind === 'rare' && guess.length > 1) return board;
    const next = await play(game, { guess }, words);
    if (isRefusal(next)) return board;
    game = next;
  }
}
