// Games of several boards. A board's `number` counts from 1, and a `word` or a `letter` comes in capitals.
import { counted, listed } from './locale.ts';

/** A cheer or a kind word, and the fact behind it. */
type Praise = readonly [title: string, line: string];

const turns = (count: number): string => counted(count, { one: 'turn', other: 'turns' });
const onBoards = (numbers: number[]): string =>
  `on ${numbers.length > 1 ? 'boards' : 'board'} ${listed(numbers)}`;
const allOf = (count: number): string => (count === 2 ? 'both' : `all ${count}`);

export const BOARDS_TEXT = {
  /** From 2 to 32. */
  name: (count: number) => `${count} boards`,
  daily: 'Daily Four',
  intro: (count: number, budget: number) =>
    `Find ${count} words in ${turns(budget)}. Each guess goes on every board.`,
  tally: (found: number, count: number, left: number) => `${found} of ${count} found, ${turns(left)} left.`,
  solves: (word: string, number: number) => `${word} solves board ${number}!`,
  tells: (word: string, count: number) =>
    count
      ? `${word} shows more on ${counted(count, { one: 'board', other: 'boards' })}:`
      : `${word} shows nothing new:`,
  anyLetters: 'Not every word is in the dictionary, so any letters are accepted.',
  outOfReach: 'A win is out of reach.',
  lost: (found: number, count: number) => `You found ${found} of ${count} words and your score is 0`,

  boards: 'Boards',
  overview: 'Overview',
  board: (number: number) => `Board ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Board ${number}: ${placed} in place, ${loose} elsewhere`,
  solved: (number: number, word: string) => `Board ${number}: solved, ${word}`,
  /** `letters` has each known letter, or the word below. */
  detail: (number: number, letters: string[]) => `Board ${number}: ${letters.join(', ')}.`,
  blank: 'blank',
  loose: (letters: string[]) => `Elsewhere in the word: ${listed(letters)}.`,
  unpicked: 'The keys show all boards.',
  /** On a small button. */
  allRows: 'All rows',
  /** What a screen reader says of a key. */
  key: {
    correct: (numbers: number[]) => `in the right place ${onBoards(numbers)}`,
    present: (numbers: number[]) => `elsewhere ${onBoards(numbers)}`,
    used: 'in at least one word',
  },

  words: 'The words, in the order solved',
  foundOn: (turn: number, number: number) => `Turn ${turn}, board ${number}`,
  missed: (number: number) => `Not found, board ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Each board hides a different word. Every guess is marked on all of them, and a board is solved when you guess its word.',
  pick: 'Tap a board or its number, or press ← and →, to see its marks alone on the keys. Tap it again, or press Esc, to see all.',
  overview: 'The bar under a number shows how much of that word is known. Solved boards fold away.',
  folded:
    'From eight boards up, a board keeps only your latest guess and those that showed a new letter or place.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `You have ${turns(budget)}.`,
  ownGame: 'Each number of boards keeps its own game. A new length is for the next one.',
  hintFor: 'For board',
  solvedWords: 'Solved',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => [
    'Clean sweep!',
    `You found ${allOf(count)} words in ${turns(used)}.`,
  ],
  lastTurn: (count: number) => ['Phew!', `You found ${allOf(count)} words with your very last guess.`],
  oneShort: ['So close.', 'Only one word was still to find.'],
  lost: (found: number, count: number) => ['Good try.', `You found ${found} of the ${count} words.`],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

/** On Today, in a shared result and in the form for a challenge. */
export const BOARDS_ELSEWHERE = {
  way: { name: 'Several boards', line: 'From 2 to 32 words at once.' },
  found: (found: number, count: number) => `${found} of ${count} found`,
  /** The turns on which boards were solved, in the order of play. */
  solvedOn: (numbers: number[]) => `Solved on ${numbers.length > 1 ? 'turns' : 'turn'} ${listed(numbers)}.`,
  atOnce: 'Words at once',
  secret: (number: number) => `Secret word ${number}`,
};
