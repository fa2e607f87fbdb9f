// Words that the archive, the statistics and a daily's ending share.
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

export const HISTORY_TEXT = {
  daysInARow: (days: number) => `${counted(days, 'day')} in a row`,
  gapLink: (day: number) => `Win No. ${day}`,
  gap: (lastDate: string, streak: number) =>
    `by ${dayAndMonth(lastDate)} to carry on your streak of ${counted(streak, 'day')}.`,
  noStreak: (best: number) => (best > 0 ? `Best run: ${counted(best, 'day')}` : 'No streak yet'),
  saveStreak: (day: number) => `Catch up on No. ${day}`,
  nextIn: (minutes: number) =>
    `Next in ${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`,
  late: `Won more than ${GRACE_DAYS} days late, so it does not count for your streak.`,
  ready: 'Today’s is ready',
  random: 'Random game',
  grace: `A daily counts for days in a row if you win it within ${GRACE_DAYS} days of its date.`,
  blocked: 'This browser’s storage is blocked, so games are remembered only until this page closes.',
} as const;
