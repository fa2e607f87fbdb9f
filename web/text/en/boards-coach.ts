// The review of a game of several boards. A `board` counts from 1; `coach` is its own move, and `yours` the player's.
import { counted, numeral } from './locale.ts';

/** The count may be a mean, with one decimal. */
const words = (count: number): string => counted(count, { one: 'word', other: 'words' });
const allOf = (count: number): string => (count === 2 ? 'both' : `all ${count}`);

export const BOARDS_REMARKS = {
  sure: () => 'A sure word is always a good move.',
  seemedSure: () => 'A sound guess, but the secret was a word that the coach lacks.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Your ${yours} was the only word left for board ${board} on the coach’s list.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Your ${yours} was one of ${words(count)} left for board ${board}.`,
  yoursLeaves: (yours: string, left: number) => `On average, your ${yours} leaves ${words(left)} in all.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} was the only word left for board ${board} on its list.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `Its ${coach} was one of ${words(count)} left for board ${board}, and your ${yours} was not among those left for any board.`,
  likelier: (coach: string, yours: string) =>
    `Its ${coach} was likelier to solve a board than your ${yours}.`,
  safer: (coach: string, yours: string) =>
    `It found more ways to win with its ${coach} than with your ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `On average, its ${coach} leaves ${words(its)} in all, and your ${yours} leaves ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `It reckons that fewer guesses go to waste with its ${coach} than with your ${yours}.`,

  stumped: () => 'One of the words left to find is not on the coach’s list, so this guess is not scored.',
  offList: () => 'This fitted a board but is not among the coach’s words, so it is not scored.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) => `You solved ${allOf(boards)} boards in ${guesses} guesses.`,
  lost: (solved: number, boards: number) => `You solved ${solved} of ${boards} boards.`,
  solvedOf: (solved: number, boards: number) => `Solved ${solved} of ${boards}`,
  unknownSecrets:
    'Not every secret is on the coach’s list. Its counts and scores go only by the words that it knows.',
  fairPlay: 'The coach had the same secrets and rules, took no hints and did not peek.',
  chart: 'Words still possible, on all boards',
  board: (board: number) => `Board ${board}`,
  solved: (board: number) => `Solved board ${board}`,
  outOfReach:
    'From here a win was out of reach, so each guess is judged only on how it helps to solve boards.',
  byBoard: 'Board by board',
  narrowed: (before: number, after: number) => `${words(before)}, then ${numeral(after)}`,
  noneFitted: 'No word on the coach’s list fitted',
  solvedOffList: 'Solved with a word that the coach lacks',
  solvedFrom: (before: number) => `${words(before)}, then solved`,
};
