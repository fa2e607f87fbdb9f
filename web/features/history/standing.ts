// Where a finished game leaves the player.
import { type KindName, kindNameOf, MODE_RULES } from '../../../shared/game/modes.ts';
import { type DaysInARow, streakIn } from '../../../shared/history/days.ts';
import { figuresOf, type Streak } from '../../../shared/history/figures.ts';
import { isMilestone } from '../../../shared/history/milestones.ts';
import { countedOf, type Summary } from '../../../shared/history/summary.ts';
import { lastNumberOf } from '../../../shared/own-series.ts';
import { numberIn } from '../../../shared/series.ts';
import { type Bar, barsOf } from './bars.ts';
import { groupOf, isIn } from './groups.ts';

/** Guesses at words of different lengths do not compare, since the turns differ. */
const GOES_BY_LENGTH: Record<KindName, boolean> = { word: true, hangman: false };

export interface Standing extends Streak {
  gap?: DaysInARow['gap'];
  /** Whether this very game brought the streak to a milestone. */
  isMilestone: boolean;
  bars: Bar[];
}

/** A daily's streak is in days, and any other in wins. `budget` is the game's turns or lives. */
export function standingOf(
  game: Summary,
  summaries: readonly Summary[],
  today: string,
  budget?: number,
): Standing {
  const group = groupOf(game);
  const games = summaries.filter((each) => isIn(group, each));
  const counted = countedOf(games);
  const streak = group.series ? streakIn(group.series, games, today) : figuresOf(counted).winsInARow;
  const isLatestWin = game.outcome === 'won' && !game.late && counted.at(-1)?.id === game.id;
  // A daily from before the streak began adds nothing to it.
  const isInStreak =
    !group.series ||
    Math.min(numberIn(group.series, today), lastNumberOf(group.series) + 1) - (game.day ?? 0) <=
      streak.current;
  const alike = GOES_BY_LENGTH[kindNameOf(game)]
    ? counted.filter(({ length }) => length === game.length)
    : counted;
  return {
    ...streak,
    isMilestone: isLatestWin && isInStreak && isMilestone(streak.current),
    bars: barsOf(
      game,
      figuresOf(alike),
      alike.find(({ id }) => id === game.id),
      MODE_RULES[game.mode].hitsCost ? budget : undefined,
    ),
  };
}
