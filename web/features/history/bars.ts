import { MODE_RULES, range } from '../../../shared/game/modes.ts';
import type { Figures } from '../../../shared/history/figures.ts';
import type { Summary } from '../../../shared/history/summary.ts';

/** As many as the daily has turns, so that a first win is not a lone bar. */
const FEWEST_BARS = 5;

export interface Bar {
  /** Undefined for the bar of losses. */
  spent: number | undefined;
  count: number;
  /** Of the longest bar, from 0 to 1. */
  share: number;
  isMarked: boolean;
}

/** A bar for each number of guesses or misses, then one for losses. The one that holds `marked` is marked. */
export function barsOf(
  { mode, boards = 1 }: Pick<Summary, 'mode' | 'boards'>,
  { played, won, winsBySpent }: Figures,
  marked: Summary | undefined,
  turns = boards - 1 + FEWEST_BARS,
): Bar[] {
  // Each board takes a guess of its own. In Hangman a hint can finish a game before any is spent.
  const min = Math.min(MODE_RULES[mode].hitsCost ? boards : 0, ...winsBySpent.keys());
  const bars = [
    ...range({ min, max: Math.max(turns, ...winsBySpent.keys()) }).map((spent) => ({
      spent,
      count: winsBySpent.get(spent) ?? 0,
      isMarked: marked?.outcome === 'won' && marked.spent === spent,
    })),
    { spent: undefined, count: played - won, isMarked: marked?.outcome === 'lost' },
  ];
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return bars.map((bar) => ({ ...bar, share: bar.count / most }));
}
