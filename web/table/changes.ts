// Every way in which an open game changes. Each is pure, and safe to make again on another tab's copy.
import type { Deal } from '../../shared/referee/requests.ts';
import type { Moment } from '../lib/clock.ts';
import { isSame } from '../lib/is-same.ts';
import type { Change } from '../storage/log.ts';
import {
  actionOf,
  boardOfState,
  type GameState,
  isOpener,
  isUntouched,
  type Pending,
  type SavedGame,
  startingAt,
} from '../storage/saved-game.ts';
import { lastingSlot } from '../storage/slot.ts';

/** An action waits once, however often it is asked for. */
export const queued =
  (action: Pending): Change =>
  (saved) => {
    const isWaiting = saved.pending.some((each) => isSame(actionOf(each), actionOf(action)));
    const isPlayable = !saved.finished && (saved.state || isOpener(saved, action));
    return isPlayable && !isWaiting ? { ...saved, pending: [...saved.pending, action] } : saved;
  };

export const redealt =
  (deal: Deal): Change =>
  (saved) =>
    isUntouched(saved) && !isSame(saved.deal, deal) ? { ...saved, deal, state: undefined } : saved;

/** The deal did not come, so no more than this many words are left waiting for it. */
export const notDealt =
  (kept: number): Change =>
  (saved) =>
    saved.state || saved.pending.length <= kept ? saved : { ...saved, pending: saved.pending.slice(0, kept) };

/** Applies an answer only to the game that it was an answer to, so two tabs never apply the same one twice. */
function answering(asked: SavedGame, change: Change): Change {
  const question = ({ deal, state, pending }: SavedGame): unknown => [deal, state, state && pending[0]];
  return (saved) => (isSame(question(saved), question(asked)) ? change(saved) : saved);
}

/** A referee dealt the game. If that was in place of a game that could not go on, its moves go too. */
export const dealt = (
  asked: SavedGame,
  { clue, ...state }: GameState & { clue?: string },
  now: Moment,
): Change =>
  answering(asked, (saved) => ({
    ...saved,
    // A day of an own daily comes with its clue.
    ...(clue && { note: { ...saved.note, clue } }),
    ...startingAt(now),
    state,
    pending: saved.state ? [] : saved.pending,
  }));

/** A referee answered the oldest pending action. A game ends when its last move was made, not when it was answered. */
export function answered(asked: SavedGame, state: GameState, now: Moment): Change {
  const { answer, rules, moves } = boardOfState(state);
  return answering(asked, (saved) => {
    const [{ made }, ...pending] = saved.pending as [Pending];
    if (answer === undefined) return { ...saved, state, pending };
    return {
      ...saved,
      slot: lastingSlot(saved),
      finished: made.at <= now.at ? made : now,
      deal: undefined,
      state: { ...('secret' in state && state), rules, secret: answer, moves },
      pending: [],
    };
  });
}
