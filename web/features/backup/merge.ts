// A game that was exported half played, and then finished on both devices, has two endings under one id.
// Both are kept, the second with `~` and its finishing time after the id.
import { originOf } from '../../../shared/history/summary.ts';
import { isUntouched, movesOf, type SavedGame } from '../../storage/saved-game.ts';

const endingOf = (game: SavedGame): string => `${originOf(game)}~${game.finished?.at ?? 0}`;

/** A referee may yet refuse a pending move, so those count only between games that are otherwise level. */
function isFurther(game: SavedGame, than: SavedGame): boolean {
  const pending = game.pending.length - than.pending.length;
  const answered = movesOf(game).length - movesOf(than).length;
  return (answered || pending) > 0;
}

/**
 * The records to write so that the log holds these games too. It never touches a finished game,
 * nor an unreadable record: `ids` has every stored id, and `stored` only the games that could be read.
 */
export function mergeGames(stored: SavedGame[], ids: string[], imported: SavedGame[]): SavedGame[] {
  const taken = new Set(ids);
  const origins = new Set<string>();
  const endings = new Set<string>();
  const unfinished = new Map<string, SavedGame>();
  const remember = (game: SavedGame): void => {
    taken.add(game.id);
    origins.add(originOf(game));
    if (game.finished) endings.add(endingOf(game));
    else unfinished.set(originOf(game), game);
  };
  stored.forEach(remember);

  const isNews = (game: SavedGame, rival: SavedGame | undefined): boolean => {
    if (game.finished) return !endings.has(endingOf(game));
    return rival ? isFurther(game, rival) : !origins.has(originOf(game)) && !isUntouched(game);
  };
  const freeId = (game: SavedGame): string => {
    let id = taken.has(game.id) ? endingOf(game) : game.id;
    while (taken.has(id)) id += '~';
    return id;
  };

  const writes = new Map<string, SavedGame>();
  for (const game of imported) {
    const rival = unfinished.get(originOf(game));
    if (!isNews(game, rival)) continue;
    const merged = rival ? { ...game, id: rival.id } : { ...game, id: freeId(game) };
    unfinished.delete(originOf(game));
    remember(merged);
    writes.set(merged.id, merged);
  }
  return [...writes.values()];
}
