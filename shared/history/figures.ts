import type { Summary } from './summary.ts';

export interface Streak {
  current: number;
  best: number;
}

export interface Figures {
  played: number;
  won: number;
  winsInARow: Streak;
  /** How many games were won with each number of turns or lives spent. */
  winsBySpent: Map<number, number>;
}

/** Takes the games that count, in the order of play. */
export function figuresOf(counted: readonly Summary[]): Figures {
  const winsInARow = { current: 0, best: 0 };
  const winsBySpent = new Map<number, number>();
  let won = 0;
  for (const { outcome, spent } of counted) {
    winsInARow.current = outcome === 'won' ? winsInARow.current + 1 : 0;
    winsInARow.best = Math.max(winsInARow.best, winsInARow.current);
    if (outcome !== 'won') continue;
    won++;
    winsBySpent.set(spent, (winsBySpent.get(spent) ?? 0) + 1);
  }
  return { played: counted.length, won, winsInARow, winsBySpent };
}

/** A whole percentage, which is 100 only without a loss and 0 only without a win. */
export function winRate({ played, won }: Figures): number {
  if (won === 0) return 0;
  return won === played ? 100 : Math.min(99, Math.max(1, Math.round((100 * won) / played)));
}
