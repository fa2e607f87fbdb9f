// Which entries have been played is not stored: it is read from the log of games.

import { LISTS_TEXT } from '#text/lists.ts';
import type { Game } from '../../../shared/game/game.ts';
import { kindNameOf, type Mode, relaxedTurns } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { sizeOfSecret } from '../../../shared/game/secret.ts';
import { maskedClue } from '../../../shared/lists/mask-clue.ts';
import { clueOf, drawEntry, placeInList } from '../../../shared/lists/pool.ts';
import { dealFromList } from '../../../shared/lists/words.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { loadList } from '../../storage/lists.ts';
import { saveGame } from '../../storage/log.ts';
import { boardOfState, isUntouched, newId, newSavedGame, type SavedGame } from '../../storage/saved-game.ts';
import { explain } from '../../table/explain-refusal.ts';
import { findInSlotsLike } from '../../table/find.ts';

const gameIn = ({ state }: SavedGame): Game => state as Game;

/** The modes of one kind go through the list together. */
const shelfOf = (list: string, mode: Mode) =>
  ({ of: 'list', list, kind: kindNameOf({ mode }), game: '' }) as const;

/** Oldest first. */
async function gamesOf(list: string, mode: Mode): Promise<SavedGame[]> {
  const games = await findInSlotsLike(shelfOf(list, mode));
  return games.filter(({ state }) => state && 'secret' in state).sort((a, b) => a.startedAt - b.startedAt);
}

/** Only a game with a move uses a word up. Two tabs may have left two copies of one. */
const played = (games: SavedGame[]): Game[] => [
  ...new Map(games.filter((game) => !isUntouched(game)).map((game) => [game.slot, gameIn(game)])).values(),
];

export interface Progress {
  place: number;
  total: number;
  /** Of the games before this one, in its pass through the list. */
  solved: number;
  /** With no word masked. */
  clue: string | undefined;
}

/** Where a game stands in its list, unless that has been deleted. */
export async function progressOf(id: string, game: SavedGame): Promise<Progress | undefined> {
  const { rules, secret } = gameIn(game);
  const [list, games] = await Promise.all([loadList(id), gamesOf(id, rules.mode)]);
  if (!list) return undefined;
  const before = played(
    games.filter(({ slot, startedAt }) => slot !== game.slot && startedAt <= game.startedAt),
  );
  const { place, total, inPass } = placeInList(list, rules.mode, [
    ...before.map((each) => each.secret),
    secret,
  ]);
  const won = before.filter((each, at) => inPass(at) && boardOfState(each).status === 'won');
  return { place, total, solved: won.length, clue: clueOf(list, secret) };
}

/** The list's game in progress in this mode, or else a new one; or why there is none. */
export async function nextGame(id: string, mode: Mode): Promise<SavedGame | string> {
  const games = await gamesOf(id, mode);
  const ended = new Set(games.flatMap(({ finished, slot }) => (finished ? slot : [])));
  const open = games.findLast((game) => !ended.has(game.slot) && gameIn(game).rules.mode === mode);
  if (open && !isUntouched(open)) return open;

  const list = await loadList(id);
  if (!list) return open ?? LISTS_TEXT.noList;
  // A game with no move in it is dealt again, so that it follows an edit or a new option.
  const dealt = played(games).map(({ secret }) => secret);
  const entry = drawEntry(list, mode, dealt, Math.random, open && gameIn(open).secret);
  if (!entry) return LISTS_TEXT.noWords;
  const { lives, difficulty, turns } = lastDeal(mode);
  const request = {
    mode,
    language: list.language,
    lives,
    difficulty,
    anyGuess: list.anyLetters || undefined,
    turns: turns && relaxedTurns(sizeOfSecret(list, entry.text)),
  };
  const state = dealFromList(request, id, entry.text);
  if (isRefusal(state)) return explain(state);

  const game = open?.id ?? newId();
  const note = { title: list.title, clue: maskedClue(entry, list) };
  const fresh = { ...newSavedGame({ slot: { ...shelfOf(id, mode), game }, note }, game), state };
  if (!open) return fresh;
  return saveGame(open, [(stored) => (isUntouched(stored) ? fresh : stored)]).catch(() => open);
}
