import { MODE_RULES, type Mode } from '../../../../shared/game/modes.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { counted, numeral } from '../../../../shared/text/phrases.ts';

const spentIn = (mode: Mode, spent: number): string =>
  MODE_RULES[mode].hitsCost ? counted(spent, 'guess', 'guesses') : counted(spent, 'miss', 'misses');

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

  chart: (mode: Mode) => (MODE_RULES[mode].hitsCost ? 'Guesses to win' : 'Misses before a win'),
  lost: 'Lost',
  latest: 'latest',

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
} as const;
