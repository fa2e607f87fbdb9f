// Merging keeps the games that no other makes needless. That depends only on the games, so devices that have
// swapped histories hold the same ones, whatever the order.
import { originOf } from '../../../shared/history/origin.ts';
import { isSame } from '../../lib/is-same.ts';
import { copyId, isUntouched, type SavedGame, standing } from '../../storage/saved-game.ts';
import { lastingSlot } from '../../storage/slot.ts';
import { isBehind, isSameEnding, joined, wentDifferently } from './copies.ts';

/** What became of a puzzle that was played both here and in the import. */
export const CLASHES = ['finished-elsewhere', 'finished-twice', 'ours-opens', 'theirs-opens'] as const;
export type Clash = (typeof CLASHES)[number];

/** What one import has done so far, over all its batches. */
export interface Trail {
  /** The ids of the records that it brought, which are not this device's own play. */
  arrived: Set<string>;
  clashes: Map<string, Clash>;
}

export interface Merge {
  writes: SavedGame[];
  /** The ids of stored copies that gave way to another. */
  removals: string[];
  /** How many of the imported games added something. */
  added: number;
}

/**
 * What to change so that the log holds these games too. `stored` must have every readable game that shares
 * an origin or a lasting slot with one of them, and `ids` those of unreadable records too, which are left alone.
 */
export function mergeGames(stored: SavedGame[], ids: string[], imported: SavedGame[], trail: Trail): Merge {
  const before = new Map(stored.map((game) => [game.id, game]));
  const log = new Map<string, SavedGame>();
  const taken = new Set(ids);
  const idsByPuzzle = new Map<string, string[]>();
  function keep(game: SavedGame): void {
    log.set(game.id, game);
    taken.add(game.id);
    for (const key of keysOf(game)) idsByPuzzle.set(key, [...(idsByPuzzle.get(key) ?? []), game.id]);
  }
  stored.forEach(keep);

  let added = 0;
  for (const game of imported) {
    const kinIds = new Set(keysOf(game).flatMap((key) => idsByPuzzle.get(key) ?? []));
    const kin = [...kinIds].flatMap((id) => log.get(id) ?? []);
    const isOver = [game, ...kin].some(({ finished }) => finished);
    const settle = (each: SavedGame): SavedGame => (isOver ? superseded(each) : each);
    const incoming = { ...settle(game), id: taken.has(game.id) ? copyId(game) : game.id };
    const known = kin.map(settle).reduce(withGame, []);
    const after = isUntouched(incoming) ? known : withGame(known, incoming);

    for (const id of kinIds) log.delete(id);
    after.forEach(keep);
    const changed = after.find((each) => !known.includes(each));
    if (!changed) continue;
    added++;
    record(trail, kin, changed, after);
  }
  return {
    writes: [...log.values()].filter((game) => game !== before.get(game.id)),
    removals: [...before.keys()].filter((id) => !log.has(id)),
    added,
  };
}

/** Games that share either key are of one puzzle. */
const keysOf = (game: SavedGame): string[] => [originOf(game), lastingSlot(game) ?? []].flat();

/** Once its puzzle is finished, a game keeps its answered moves but cannot go on. An open table does the same. */
function superseded(game: SavedGame): SavedGame {
  const slot = lastingSlot(game);
  return game.pending.length === 0 && slot === game.slot ? game : { ...game, slot, pending: [] };
}

/** A game takes the id of the copy that it replaces, which another tab may have open. */
function withGame(games: SavedGame[], game: SavedGame): SavedGame[] {
  const copies = games.filter((each) => originOf(each) === originOf(game));
  const twin = copies.find((copy) => isSameEnding(copy, game));
  if (twin) {
    const both = joined(twin, game);
    return games.map((each) => (each === twin && !isSame(both, twin) ? both : each));
  }
  if (copies.some((copy) => isBehind(game, copy))) return games;
  const passed = copies.filter((copy) => isBehind(copy, game));
  const others = games.filter((each) => !passed.includes(each));
  return [...others, passed[0] ? { ...game, id: passed[0].id } : game];
}

/** Notes what `changed`, which an imported game has just made, means for the game that was played here. */
function record({ arrived, clashes }: Trail, kin: SavedGame[], changed: SavedGame, after: SavedGame[]): void {
  if (kin.some((each) => each.id === changed.id && each.finished)) return;
  const ours = standing(kin.filter((each) => !arrived.has(each.id) && !isUntouched(each)));
  arrived.add(changed.id);
  const puzzle = lastingSlot(changed) ?? originOf(changed);
  const opens = standing(after);
  if (!ours || clashes.get(puzzle) === 'finished-twice') return;
  if (ours.finished && changed.finished) clashes.set(puzzle, 'finished-twice');
  else if (!ours.finished && opens?.finished) clashes.set(puzzle, 'finished-elsewhere');
  else if (wentDifferently(ours, changed))
    clashes.set(puzzle, opens && arrived.has(opens.id) ? 'theirs-opens' : 'ours-opens');
}
