import type * as v from 'valibot';
import { type Board, boardOf } from '../../shared/game/board.ts';
import { type KindName, kindNameOf } from '../../shared/game/modes.ts';
import { originOf } from '../../shared/history/origin.ts';
import type { Action } from '../../shared/referee/requests.ts';
import { type Moment, momentOf, now } from '../lib/clock.ts';
import type { SavedGameSchema } from './saved-game-schema.ts';
import { type Slot, slotKey } from './slot.ts';

export const SAVED_GAME_VERSION = 2;

export type SavedGame = v.InferOutput<typeof SavedGameSchema>;
export type Pending = SavedGame['pending'][number];
export type GameState = NonNullable<SavedGame['state']>;
/** What a screen asks for when it opens a game. */
export type Start = Pick<SavedGame, 'deal' | 'note'> & { slot: Slot };

// randomUUID is missing on plain http.
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

/** For a copy of a game that has gone another way. */
export const copyId = (game: SavedGame): string =>
  `${originOf(game)}~${crypto.getRandomValues(new Uint32Array(1))}`;

export const startingAt = ({ at, on }: Moment): Pick<SavedGame, 'startedAt' | 'startedOn'> => ({
  startedAt: at,
  startedOn: on,
});

export function newSavedGame({ slot, ...start }: Start, id = newId()): SavedGame {
  const started = startingAt(momentOf(now()));
  return { version: SAVED_GAME_VERSION, id, slot: slotKey(slot), ...started, pending: [], ...start };
}

export const boardOfState = (state: GameState): Board => ('token' in state ? state.game : boardOf(state));

/** The rules and moves, without the work of drawing up a board. */
export const playOf = (state: GameState): Pick<Board, 'rules' | 'moves'> =>
  'token' in state ? state.game : state;

export const movesOf = ({ state }: SavedGame): Board['moves'] => (state ? playOf(state).moves : []);

export const actionOf = ({ made: _, ...action }: Pending): Action => action;

/** Whether a board can be seen before it is dealt. Hangman's dashes depend on the secret. */
const IS_SEEN_UNDEALT: Record<KindName, boolean> = { word: true, hangman: false };

export const hasBoard = ({ state, deal }: Pick<SavedGame, 'state' | 'deal'>): boolean =>
  Boolean(state || (deal && IS_SEEN_UNDEALT[kindNameOf(deal)]));

/** Whether an action makes sense while the deal is on its way. */
export const isOpener = (saved: Pick<SavedGame, 'deal'>, action: Action): boolean =>
  'guess' in action && hasBoard(saved);

/** Whether the player has yet to make a move. */
export const isUntouched = (saved: SavedGame): boolean => movesOf(saved).length + saved.pending.length === 0;

export const isInProgress = (saved: SavedGame): boolean => !saved.finished && !isUntouched(saved);

/**
 * Of several games of one puzzle, the one that opens: the first finished or, with none, the one furthest along.
 * The moves themselves settle a tie, so that every device agrees.
 */
export function standing(games: readonly SavedGame[]): SavedGame | undefined {
  const end = ({ finished }: SavedGame): number => finished?.at ?? Number.MAX_SAFE_INTEGER;
  const text = (game: SavedGame): string => JSON.stringify([movesOf(game), game.pending.map(actionOf)]);
  return [...games].sort(
    (a, b) =>
      end(a) - end(b) ||
      movesOf(b).length - movesOf(a).length ||
      b.pending.length - a.pending.length ||
      (text(a) < text(b) ? -1 : 1),
  )[0];
}
