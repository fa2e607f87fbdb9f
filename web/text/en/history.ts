import { MODE_RULES, type Mode } from '../../../shared/game/modes.ts';
import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import type { Outcome, Summary } from '../../../shared/history/summary.ts';
import { counted, numeral } from '../../../shared/text/phrases.ts';

// Words that the archive, the statistics and an ending share.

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
};

export const LOOK_NAMES = {
  won: 'Won',
  late: 'Won late',
  lost: 'Lost',
  left: 'Unfinished',
  unplayed: 'Not played',
};

export const ARCHIVE_TEXT = {
  lead: 'Every daily since the first. Pick a day to play it, or to see how it went.',
  month: 'Month',
  earlier: 'Earlier month',
  later: 'Later month',
  monthName: monthAndYear,
  weekdays: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  key: 'Key',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Nothing to count yet',
  empty: 'Finish a game, and your streaks and guesses will be set down here.',
  bringIn: 'Import a history',
  unreadable: (count: number) =>
    `Not counted: ${counted(count, 'saved game')}, damaged or from a newer version, and left untouched.`,

  game: 'Game',
  allGames: 'All games',
  length: 'Length',
  anyLength: 'Any',

  played: 'Played',
  winRate: 'Win rate',
  winsInARow: 'Wins in a row',
  daysInARow: 'Days in a row',
  best: (count: number) => `best ${numeral(count)}`,
  wins: (count: number) => counted(count, 'win'),
  bestRun: 'Best run',
  byGame: 'By game',

  lost: 'Lost',
  latest: 'latest',

  decimal: (value: number | undefined) => value?.toFixed(1) ?? '–',
  mean: (mode: Mode) => (MODE_RULES[mode].hitsCost ? 'Mean guesses' : 'Mean misses'),
  inAWin: 'in a win',
  hintsTaken: 'Hints taken',
  hintedGames: (games: number, all: number) => `in ${numeral(games)} of ${counted(all, 'game')}`,

  skill: 'Skill over time',
  meanSkill: (mean: number, games: number) =>
    games === 1
      ? `Your skill was ${mean} in your one scored game.`
      : `Your skill averages ${mean} over your last ${games} scored games.`,
  change: ({ games, before, after }: { games: number; before: number; after: number }) => {
    if (after === before) return `It was ${after} in the latest ${games} games, as in the ${games} before.`;
    return after > before
      ? `It rose to ${after} in the latest ${games} games, from ${before} in the ${games} before.`
      : `It fell to ${after} in the latest ${games} games, from ${before} in the ${games} before.`;
  },
  scores: (scores: number[]) => `Skill in each game, oldest first: ${scores.join(', ')}.`,
  trendKey: `Each dot is a game, and the line is the mean of the last ${SMOOTHING} at each point.`,
  covers: (scored: number, all: number) => {
    if (scored === all) return 'Every game here has a score.';
    return scored === 0
      ? 'No game here has a score. The coach gives one, where it can, when you open a game’s ending.'
      : `The coach has scored ${numeral(scored)} of these ${numeral(all)} games. It scores an older one, where it can, when you reopen it.`;
  },

  openers: 'Best openers',
  opener: 'First word',
  won: 'Won',
  meanGuesses: 'Mean guesses',
  openersHelp: `Of the words you began with at least ${FEWEST_OPENINGS} times, these won most often, then fastest.`,
  noOpeners: `Begin ${FEWEST_OPENINGS} games with the same word to see how it does.`,

  hints: (count: number) => counted(count, 'hint'),
  past: 'Past games',
  unfinished: 'Unfinished',
  result: ({ mode, outcome, spent }: Summary) =>
    outcome === 'won' ? `Won, ${spentIn(mode, spent)}` : { lost: 'Lost', left: 'Carry on' }[outcome],
  notCounted: 'played again, not counted',
  setAside: 'finished in another game',
  newer: 'Newer games',
  older: 'Older games',
  page: 'Page',
  of: (pages: number) => `of ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Games ${first} to ${last} of ${all}`,

  backup: 'Export or import your history',
};
