import { waitingGames } from '../storage/games.ts';
import { tables } from './this-tab.ts';

/** Sends the moves that an earlier visit, or an import, left unanswered. Rejects when storage is blocked. */
export async function sendWaitingMoves(): Promise<void> {
  for (const game of await waitingGames()) tables.leave(tables.join(game));
}
