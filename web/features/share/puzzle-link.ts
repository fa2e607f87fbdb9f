import type { Board } from '../../../shared/game/board.ts';
import { CHALLENGE_COUNTS } from '../../../shared/game/board-counts.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import { MODE_RULES } from '../../../shared/game/modes.ts';
import type { MadeLink } from '../../../shared/links/replies.ts';
import type { Round } from '../../../shared/links/round.ts';
import { switchesOf } from '../../../shared/referee/deal.ts';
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

/** Where a friend can play this very puzzle, if it has an address already. */
export function puzzleHref(saved: SavedGame): string | undefined {
  const slot = slotOf(saved);
  if (slot && 'link' in slot) return challengeHref(slot.link);
  const round = slot && 'round' in slot && linkOfRound(slot.round);
  if (round) return challengeHref(round);
  const daily = dailyOfGame(saved);
  return daily && !isFramedOwnDaily(saved) ? dailyHref(daily.series, daily.date) : undefined;
}

/** A frame's visitors were never sent its link, without which its short address is no use. They pass on the one day. */
const isFramedOwnDaily = (saved: SavedGame): boolean => isEmbedded && Boolean(dailyOfGame(saved)?.series.own);

const boardsInLink = ({ boards }: Board['rules']): Round['boards'] =>
  CHALLENGE_COUNTS.find((count) => count === boards);

/** An evil game had no word, and one that a player or a teacher chose is not ours to pass on, unless they published it. */
export const canBeSealed = (saved: SavedGame, { rules }: Board): boolean =>
  isFramedOwnDaily(saved) ||
  (rules.source === 'random' && !rules.evil && rules.boards === boardsInLink(rules));

/** Has the worker seal a game's word as a challenge. A random game becomes the player's own go at it. */
export async function sealedHref({ id, note }: SavedGame, board: Board): Promise<string> {
  const { mode, rules, answer: secret = '' } = board;
  const { language, budget, category, difficulty } = rules;
  const round: Round = {
    mode,
    language,
    boards: boardsInLink(rules),
    entries: [{ secret, clue: category ? titled(category) : note?.clue }],
    title: note?.title,
    from: note?.from,
    ...switchesOf(rules),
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
