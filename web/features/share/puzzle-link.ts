import type { Board } from '../../../shared/game/board.ts';
import { CHALLENGE_COUNTS } from '../../../shared/game/board-counts.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import type { MadeLink } from '../../../shared/links/replies.ts';
import type { Round } from '../../../shared/links/round.ts';
import { challengeHref, dailyHref } from '../../lib/addresses.ts';
import { isEmbedded } from '../../lib/embedded.ts';
import { titled } from '../../lib/titled.ts';
import { dailyOfGame } from '../../storage/own-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { slotKey, slotOf } from '../../storage/slot.ts';
import { amendGame } from '../../storage/summaries.ts';
import { linkOfRound } from '../../storage/visits.ts';
import { askWorker } from '../../table/ask-worker.ts';
import { Unanswered } from '../../table/holdup.ts';

const FITS_A_CHAT = 2000;

/** Where a friend can play this very puzzle, if it has an address already. */
export function puzzleHref(saved: SavedGame): string | undefined {
  const slot = slotOf(saved);
  if (slot && 'link' in slot) return challengeHref(slot.link);
  const round = slot && 'round' in slot && linkOfRound(slot.round);
  if (round) return challengeHref(round);
  const daily = dailyOfGame(saved);
  // Those who meet an own daily in a frame have not been sent its link, without which its short address is no use.
  if (isEmbedded && daily?.series.own && location.hash.length <= FITS_A_CHAT) return location.hash;
  return daily && dailyHref(daily.series, daily.date);
}

const boardsInLink = ({ boards }: Board['rules']): Round['boards'] =>
  CHALLENGE_COUNTS.find((count) => count === boards);

/** An evil game had no word, and one that a player or a teacher chose is not ours to pass on. */
export const canBeSealed = ({ rules }: Board): boolean =>
  rules.source === 'random' && !rules.evil && rules.boards === boardsInLink(rules);

/** Has the worker seal a random game's word as a challenge. The game becomes the player's own go at it. */
export async function sealedHref({ id }: SavedGame, board: Board): Promise<string> {
  const { mode, rules, answer: secret = '' } = board;
  const { language, budget, category, difficulty } = rules;
  const round: Round = {
    mode,
    language,
    boards: boardsInLink(rules),
    entries: [{ secret, clue: category && titled(category) }],
    ...(kindOf(board).guessesWords &&
      !rules.boards && { difficulty, relaxed: budget > kindOf(board).sizeOf(board) }),
    ...(MODE_RULES[mode].choosesLives && { lives: budget }),
  };
  const made = await askWorker<MadeLink>('links', 'link', round);
  if ('code' in made) throw new Unanswered('server', made.message);

  const { link } = made;
  // The slot travels in an export, so the player's other devices do not count the puzzle again either.
  const slot = slotKey({ of: 'challenge', link });
  await amendGame(id, (saved) => ({ ...saved, slot: saved.slot ?? slot })).catch(() => {});
  return challengeHref(link);
}
