// Missed entries, played again. The device knows their answers by now, and the player's results stay as they are.
import { lengthOf, rulesOf } from '../../../../shared/referee/deal.ts';
import type { Deal } from '../../../../shared/referee/requests.ts';
import { newId, type SavedGame, type Start } from '../../../storage/saved-game.ts';
import { type Player, slotOfPractice } from '../../../storage/visits.ts';
import { type OpenVisit, startOf } from './visit.ts';

export interface Practice {
  go: string;
  /** Of the round, from 0. */
  entries: number[];
  /** Which of those is being played. */
  place: number;
  outcomes: { won: boolean }[];
}

export const newPractice = (entries: number[]): Practice => ({
  go: newId(),
  entries,
  place: 0,
  outcomes: [],
});

/** Dealt already, and taking any letters, so that it needs neither the worker nor a dictionary. */
export function practiceStart(
  visit: OpenVisit,
  player: Player,
  { go, entries, place }: Practice,
): Start & Pick<SavedGame, 'state'> {
  const at = entries[place] as number;
  const secret = player.results[at]?.answer as string;
  const { deal, ...start } = startOf(visit, at, slotOfPractice(visit, player, go, at));
  const lenient: Deal = { ...(deal as Deal), noHints: false, noGivingUp: false, anyGuess: true };
  return {
    ...start,
    state: { rules: rulesOf(lenient, 'chosen', lengthOf(lenient, secret)), secret, moves: [] },
  };
}
