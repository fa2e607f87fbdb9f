import { type Board, boardOf } from '../../shared/game/board.ts';
import { WORD_LENGTHS } from '../../shared/game/modes.ts';
import { budgetOf } from '../../shared/referee/budget.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { boardOfState, type SavedGame } from '../storage/saved-game.ts';

/** Until a game is dealt, its board is drawn from what was asked for, so that typing can begin. */
export function boardShown({ state, deal }: SavedGame): Board {
  if (state) return boardOfState(state);
  const asked = deal as Deal;
  const { length = WORD_LENGTHS.usual, date, link, evil } = asked;
  return boardOf({
    rules: {
      ...asked,
      evil: evil || undefined,
      source: date ? 'daily' : link ? 'chosen' : 'random',
      budget: budgetOf(asked, length),
    },
    secret: Array(asked.boards ?? 1)
      .fill('x'.repeat(length))
      .join(' '),
    moves: [],
  });
}
