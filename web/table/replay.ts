import { letterHintsOf } from '../../shared/game/game.ts';
import type { Action } from '../../shared/referee/requests.ts';
import { momentOf, now } from '../lib/clock.ts';
import { isSame } from '../lib/is-same.ts';
import { notify } from '../lib/notice.ts';
import { boardOfState, type GameState, playOf, type SavedGame } from '../storage/saved-game.ts';
import { dealt } from './changes.ts';
import { Unanswered } from './holdup.ts';
import type { Referee, Refused } from './referee.ts';
import type { Saver } from './saver.ts';

/** All that the player has been shown of the secret. Counts and definitions may change with a release. */
function shownBy(state: GameState): unknown {
  const { rules, moves, ...board } = boardOfState(state);
  return [board, letterHintsOf(moves)];
}

/**
 * For a game whose token no longer opens: the answer to its action, by way of a fresh deal.
 * Undefined if the puzzle has changed, and the game has therefore begun again.
 */
export async function recover(
  referee: Referee,
  saver: Saver,
  asked: SavedGame,
  fresh: GameState | Refused,
  action: Action,
): Promise<GameState | Refused | undefined> {
  if ('code' in fresh) return fresh;
  const reply = await replay(referee, fresh, asked.state as GameState, action);
  if (!reply && saver.change(dealt(asked, fresh, momentOf(now())))) notify('puzzleChanged');
  return reply;
}

/**
 * Makes the old game's moves again, and then answers the action.
 * Undefined unless every reply is as before, since the secret may have changed with the keys.
 */
async function replay(
  referee: Referee,
  fresh: GameState,
  old: GameState,
  action: Action,
): Promise<GameState | Refused | undefined> {
  async function answer(state: GameState, move: Action): Promise<GameState | Refused> {
    const reply = await referee.answer(state, move);
    // Servers that disagree about their keys are no reason to start again.
    if ('code' in reply && reply.code === 'bad-token') throw new Unanswered('server');
    return reply;
  }

  let state = fresh;
  for (const move of playOf(old).moves) {
    const reply = await answer(state, move);
    if ('code' in reply) return undefined;
    state = reply;
  }
  return isSame(shownBy(state), shownBy(old)) ? answer(state, action) : undefined;
}
