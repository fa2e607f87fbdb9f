import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { counted, dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';

const guesses = (count: number): string => counted(count, { one: 'guess', other: 'guesses' });
const misses = (count: number): string => counted(count, { one: 'miss', other: 'misses' });
const games = (count: number): string => counted(count, { one: 'game', other: 'games' });

const DAYS_REACHED: Record<number, string> = {
  3: 'A hat trick!',
  7: 'A whole week!',
  14: 'Two whole weeks!',
  30: 'A whole month!',
  365: 'A whole year!',
};

const daysInARow = (days: number): string => `${counted(days, { one: 'day', other: 'days' })} in a row`;

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) =>
      best > 0 ? `Best run: ${counted(best, { one: 'day', other: 'days' })}` : 'No streak yet',
    reached: (days: number) =>
      DAYS_REACHED[days] ?? `${counted(days, { one: 'day', other: 'days' })} running!`,
    toGo: (days: number) => `Next milestone: ${counted(days, { one: 'day', other: 'days' })}`,
  },
  wins: {
    inARow: (wins: number) => `${counted(wins, { one: 'win', other: 'wins' })} in a row`,
    none: (best: number) =>
      best > 0 ? `Best run: ${counted(best, { one: 'win', other: 'wins' })}` : 'No streak yet',
    reached: (wins: number) =>
      wins === 3 ? 'A hat trick!' : `${counted(wins, { one: 'win', other: 'wins' })} running!`,
    toGo: (wins: number) => `Next milestone: ${counted(wins, { one: 'win', other: 'wins' })}`,
  },
  startStreak: 'One win starts a streak.',
  chart: { guesses: 'Guesses to win', misses: 'Misses before a win' },
  lostBar: (count: number) => `You have lost ${games(count)}.`,
  wonBar: {
    guesses: (count: number, spent: number) => `You have won ${games(count)} with ${guesses(spent)}.`,
    misses: (count: number, spent: number) => `You have won ${games(count)} with ${misses(spent)}.`,
  },
  thisGame: 'That includes this game.',
  /** The part in square brackets is a link. */
  gap: (day: number, lastDate: string, streak: number) =>
    `[Win No. ${day}] by ${dayAndMonth(lastDate)} to carry on your streak of ${counted(streak, { one: 'day', other: 'days' })}.`,
  saveStreak: (day: number) => `Catch up on No. ${day}`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Next in ${hours} h ${minutes} min` : `Next in ${minutes} min`,
  late: `Won more than ${GRACE_DAYS} days late, so it does not count for your streak.`,
  ready: 'Today’s is ready',
  random: 'Random game',
  grace: `A daily counts for days in a row if you win it within ${GRACE_DAYS} days of its date.`,
  blocked:
    'This browser’s storage cannot be opened, so any earlier games do not show. Until it opens, new ones last only as long as this page.',
};

export const LOOK_NAMES = {
  won: 'Won',
  late: 'Won late',
  lost: 'Lost',
  left: 'Unfinished',
  unplayed: 'Not played',
};

export const ARCHIVE_TEXT = {
  title: 'Archive',
  lead: 'Every daily since the first. Pick a day to play it, or to see how it went.',
  month: 'Month',
  earlier: 'Earlier month',
  later: 'Later month',
  monthName: (date: string) => monthAndYear(date),
  /** Heads a column of the calendar: three characters at most. */
  weekday: (date: string) => shortWeekday(date).slice(0, 2),
  key: 'Key',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Nothing to count yet',
  empty: 'Finish a game, and your streaks and guesses will be set down here.',
  bringIn: 'Import a history',
  unreadable: (count: number) =>
    `Not counted: ${counted(count, { one: 'saved game', other: 'saved games' })}, damaged or from a newer version, and left untouched.`,

  game: 'Game',
  allGames: 'All games',
  length: 'Length',
  anyLength: 'Any',

  played: 'Played',
  winRate: 'Win rate',
  winsInARow: 'Wins in a row',
  daysInARow: 'Days in a row',
  best: (count: number) => `best ${numeral(count)}`,
  wins: (count: number) => counted(count, { one: 'win', other: 'wins' }),
  bestRun: 'Best run',
  byGame: 'By game',

  lost: 'Lost',
  latest: 'latest',

  mean: { guesses: 'Mean guesses', misses: 'Mean misses' },
  inAWin: 'in a win',
  hintsTaken: 'Hints taken',
  hintedGames: (games: number, all: number) =>
    `in ${numeral(games)} of ${counted(all, { one: 'game', other: 'games' })}`,

  skill: 'Skill over time',
  meanSkill: (mean: number, games: number) =>
    games === 1
      ? `Your skill was ${mean} in your one scored game.`
      : `Your skill averages ${mean} over your last ${games} scored games.`,
  steady: (count: number, after: number) =>
    `It was ${after} in the latest ${count} games, as in the ${count} before.`,
  rose: (count: number, after: number, before: number) =>
    `It rose to ${after} in the latest ${count} games, from ${before} in the ${count} before.`,
  fell: (count: number, after: number, before: number) =>
    `It fell to ${after} in the latest ${count} games, from ${before} in the ${count} before.`,
  scores: (scores: number[]) => `Skill in each game, oldest first: ${scores.join(', ')}.`,
  trendKey: `Each dot is a game, and the line is the mean of the last ${SMOOTHING} at each point.`,
  allScored: 'Every game here has a score.',
  noneScored: 'No game here has a score. The coach gives one, where it can, when you open a game’s ending.',
  someScored: (scored: number, all: number) =>
    `The coach has scored ${numeral(scored)} of these ${numeral(all)} games. It scores an older one, where it can, when you reopen it.`,

  openers: 'Best openers',
  opener: 'First word',
  won: 'Won',
  meanGuesses: 'Mean guesses',
  openersHelp: `Of the words you began with at least ${FEWEST_OPENINGS} times, these won most often, then fastest.`,
  noOpeners: `Begin ${FEWEST_OPENINGS} games with the same word to see how it does.`,

  hints: (count: number) => counted(count, { one: 'hint', other: 'hints' }),
  past: 'Past games',
  unfinished: 'Unfinished',
  wonWith: {
    guesses: (spent: number) => `Won, ${guesses(spent)}`,
    misses: (spent: number) => `Won, ${misses(spent)}`,
  },
  carryOn: 'Carry on',
  notCounted: (name: string) => `${name}, played again, not counted`,
  setAside: (name: string) => `${name}, finished in another game`,
  newer: 'Newer games',
  older: 'Older games',
  /** These stand before and after a field that holds the page's number. */
  page: 'Page',
  of: (pages: number) => `of ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Games ${first} to ${last} of ${all}`,

  backup: 'Export or import your history',
};
