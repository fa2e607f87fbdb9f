import { boardOf, type MultiBoard } from '../game/board.ts';
import { type Game, withMove } from '../game/game.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { kitFor, openAtStart, openOn } from './boards-view.ts';

/**
 * How the coach fares with the secrets of a game of several boards, from the start and without hints.
 * The board is still `playing` if none of its words fits any that is unsolved.
 */
export async function ownBoards(played: Game, lexicon: Lexicon): Promise<MultiBoard> {
  let game: Game = { ...played, moves: [] };
  let board = boardOf(game) as MultiBoard;
  const kit = await kitFor(board, lexicon);
  let open = openAtStart(board, kit);
  while (board.status === 'playing') {
    const boards = open.map(({ words }) => words).filter((words) => words.length > 0);
    if (boards.length === 0) break;
    game = withMove(game, { guess: kit.table.text(kit.solver.best({ boards, turns: board.remaining })) });
    board = boardOf(game) as MultiBoard;
    open = openOn(board, open, kit);
  }
  return board;
}
