// Which entries have been played is not stored: it is read from the log of games.

import { LISTS_TEXT } from '#text/lists.ts';
import type { Game } from '../../../shared/game/game.ts';
import { kindNameOf, type Mode, relaxedTurns } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { sizeOfSecret } from '../../../shared/game/secret.ts';
import { drawEntry } from '../../../shared/lists/pool.ts';
import { dealFromList } from '../../../shared/lists/words.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { loadList } from '../../storage/lists.ts';
import { saveGame } from '../../storage/log.ts';
import { isUntouched, newId, newSavedGame, type SavedGame } from '../../storage/saved-game.ts';
import { explain } from '../../table/explain-refusal.ts';
import { findInSlotsLike } from '../../table/find.ts';

const gameIn = ({ state }: SavedGame): Game => state as Game;

/** The list's game in progress in this mode, or else a new one; or why there is none. */
export async function nextGame(id: string, mode: Mode): Promise<SavedGame | string> {
  // The modes of one kind go through the list together.
  const shelf = { of: 'list', list: id, kind: kindNameOf({ mode }), game: '' } as const;
  const games = (await findInSlotsLike(shelf))
    .filter(({ state }) => state && 'secret' in state)
    .sort((a, b) => a.startedAt - b.startedAt);
  const ended = new Set(games.flatMap(({ finished, slot }) => (finished ? slot : [])));
  const open = games.findLast((game) => !ended.has(game.slot) && gameIn(game).rules.mode === mode);
  if (open && !isUntouched(open)) return open;

  const list = await loadList(id);
  if (!list) return open ?? LISTS_TEXT.noList;
  // A game with no move in it is dealt again, so that it follows an edit or a new option.
  const dealt = games.filter((game) => game !== open).map((game) => gameIn(game).secret);
  const entry = drawEntry(list, mode, dealt, Math.random, open && gameIn(open).secret);
  if (!entry) return LISTS_TEXT.noWords;
  const { lives, difficulty, turns } = lastDeal(mode);
  const request = {
    mode,
    language: list.language,
    lives,
    difficulty,
    turns: turns && relaxedTurns(sizeOfSecret(list, entry.text)),
  };
  const state = dealFromList(request, id, entry.text);
  if (isRefusal(state)) return explain(state);

  const game = open?.id ?? newId();
  const note = { title: list.title, clue: entry.clue };
  const fresh = { ...newSavedGame({ slot: { ...shelf, game }, note }, game), state };
  if (!open) return fresh;
  return saveGame(open, [(stored) => (isUntouched(stored) ? fresh : stored)]).catch(() => open);
}
