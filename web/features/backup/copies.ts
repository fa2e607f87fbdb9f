// How two copies of one game compare.
import { isSame } from '../../lib/is-same.ts';
import { actionOf, boardOfState, movesOf, type SavedGame } from '../../storage/saved-game.ts';

const stepsOf = (game: SavedGame): object[] => [...movesOf(game), ...game.pending.map(actionOf)];

/** A waiting hint is the same step as the move that answers it, which has more fields. */
function leadsTo(game: SavedGame, other: SavedGame): boolean {
  const later = stepsOf(other) as Record<string, unknown>[];
  return stepsOf(game).every((step, at) =>
    Object.entries(step).every(([field, value]) => isSame(value, later[at]?.[field])),
  );
}

export const wentDifferently = (a: SavedGame, b: SavedGame): boolean => !leadsTo(a, b) && !leadsTo(b, a);

/** Leaves out the token, since each device gets another for the same game. */
const tieBreak = ({ startedAt, pending, state }: SavedGame): string =>
  JSON.stringify([startedAt, pending.map(({ made }) => made.at), state && boardOfState(state).guesses]);

/** Whether the other copy has all that this one has. Of two that are level, every device keeps the same. */
export function isBehind(game: SavedGame, other: SavedGame): boolean {
  const lead = movesOf(other).length - movesOf(game).length;
  if (game.finished || lead < 0 || !leadsTo(game, other)) return false;
  const isLevel = !other.finished && lead === 0 && other.pending.length === game.pending.length;
  return !isLevel || tieBreak(other) <= tieBreak(game);
}

const answerOf = ({ state }: SavedGame): string | undefined =>
  state && 'secret' in state ? state.secret : undefined;

export const isSameEnding = (a: SavedGame, b: SavedGame): boolean =>
  Boolean(a.finished && b.finished) && answerOf(a) === answerOf(b) && leadsTo(a, b) && leadsTo(b, a);

/**
 * One ending, with whatever either copy has gained since, such as a slot or scores. Where both have a field,
 * the earlier finish or else the lesser text is kept, so that it does not matter which copy came first.
 */
export function joined(ours: SavedGame, theirs: SavedGame): SavedGame {
  const gains = Object.entries(theirs).filter(([field, value]) => {
    const own = ours[field as keyof SavedGame];
    if (field === 'id' || value === undefined) return false;
    const lag = field === 'finished' ? (ours.finished?.at ?? 0) - (theirs.finished?.at ?? 0) : 0;
    return own === undefined || (lag === 0 ? JSON.stringify(value) < JSON.stringify(own) : lag > 0);
  });
  return { ...ours, ...Object.fromEntries(gains) };
}
