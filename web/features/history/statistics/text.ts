import { MODE_RULES, type Mode } from '../../../../shared/game/modes.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../../shared/history/habits.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { counted, numeral } from '../../../../shared/text/phrases.ts';
import { spentIn } from '../text.ts';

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
} as const;
