import { fullHeadingOf } from '../../game/full-heading.ts';
import { randomHref } from '../../game/random-href.ts';
import { dayName } from '../../game/series-name.ts';
import { challengeHref, dailyHref } from '../../lib/addresses.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { dailyOfGame } from '../../storage/own-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { slotOf } from '../../storage/slot.ts';
import { linkOfRound } from '../../storage/visits.ts';
import { boardShown } from '../../table/board-shown.ts';
import { progressOf } from './progress.ts';
import type { Way } from './Ways.tsx';

/** The game's own screen where its slot tells which, since that has the way on to the next game. */
function addressOf(saved: SavedGame): string {
  const slot = slotOf(saved);
  if (slot?.of === 'mode') return randomHref(boardShown(saved).rules);
  if (slot?.of === 'challenge') return challengeHref(slot.link);
  // A round leads to "Who is playing?", not into somebody's puzzle.
  const round = slot?.of === 'round' && linkOfRound(slot.round);
  if (round) return challengeHref(round);
  const daily = dailyOfGame(saved);
  return daily ? dailyHref(daily.series, daily.date) : `#/game/${saved.id}`;
}

/** The way back to a game that was left unfinished. */
export function wayBackTo(saved: SavedGame, today: string): Way {
  const board = boardShown(saved);
  const { name, subtitle } = fullHeadingOf(board, today, wordLanguage());
  const daily = dailyOfGame(saved);
  const title = daily?.series.own ? dayName(daily.series, daily.date, today) : saved.note?.title;
  const line = [title ?? subtitle, progressOf(board)].filter(Boolean).join(' · ');
  return { href: addressOf(saved), subject: board.rules.boards ? 'boards' : board.mode, name, line };
}
