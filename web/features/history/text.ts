// Words that the archive, the statistics and an ending share.
import { MODE_RULES, type Mode } from '../../../shared/game/modes.ts';
import { GRACE_DAYS } from '../../../shared/history/days.ts';
import type { Outcome } from '../../../shared/history/summary.ts';
import { counted } from '../../../shared/text/phrases.ts';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

const monthIn = (date: string): string => MONTHS[Number(date.slice(5, 7)) - 1] as string;

export const dayAndMonth = (date: string): string => `${Number(date.slice(8))} ${monthIn(date)}`;

export const monthAndYear = (date: string): string => `${monthIn(date)} ${date.slice(0, 4)}`;

export const shortDate = (date: string): string =>
  `${Number(date.slice(8))} ${monthIn(date).slice(0, 3)} ${date.slice(0, 4)}`;

export const OUTCOME_SIGNS: Record<Outcome, string> = { won: '✓', lost: '×', left: '…' };

export const spentIn = (mode: Mode, spent: number): string =>
  MODE_RULES[mode].hitsCost ? counted(spent, 'guess', 'guesses') : counted(spent, 'miss', 'misses');

const DAYS_REACHED: Record<number, string> = {
  3: 'A hat trick!',
  7: 'A whole week!',
  14: 'Two whole weeks!',
  30: 'A whole month!',
  365: 'A whole year!',
};

const daysInARow = (days: number): string => `${counted(days, 'day')} in a row`;

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Best run: ${counted(best, 'day')}` : 'No streak yet'),
    reached: (days: number) => DAYS_REACHED[days] ?? `${counted(days, 'day')} running!`,
    toGo: (days: number) => `Next milestone: ${counted(days, 'day')}`,
  },
  wins: {
    inARow: (wins: number) => `${counted(wins, 'win')} in a row`,
    none: (best: number) => (best > 0 ? `Best run: ${counted(best, 'win')}` : 'No streak yet'),
    reached: (wins: number) => (wins === 3 ? 'A hat trick!' : `${counted(wins, 'win')} running!`),
    toGo: (wins: number) => `Next milestone: ${counted(wins, 'win')}`,
  },
  startStreak: 'One win starts a streak.',
  chart: (mode: Mode) => (MODE_RULES[mode].hitsCost ? 'Guesses to win' : 'Misses before a win'),
  bar: (mode: Mode, spent: number | undefined, games: number) =>
    spent === undefined
      ? `You have lost ${counted(games, 'game')}.`
      : `You have won ${counted(games, 'game')} with ${spentIn(mode, spent)}.`,
  thisGame: 'That includes this game.',
  gapLink: (day: number) => `Win No. ${day}`,
  gap: (lastDate: string, streak: number) =>
    `by ${dayAndMonth(lastDate)} to carry on your streak of ${counted(streak, 'day')}.`,
  saveStreak: (day: number) => `Catch up on No. ${day}`,
  nextIn: (minutes: number) =>
    `Next in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`,
  late: `Won more than ${GRACE_DAYS} days late, so it does not count for your streak.`,
  ready: 'Today’s is ready',
  random: 'Random game',
  grace: `A daily counts for days in a row if you win it within ${GRACE_DAYS} days of its date.`,
  blocked: 'This browser’s storage is blocked, so games are remembered only until this page closes.',
} as const;
