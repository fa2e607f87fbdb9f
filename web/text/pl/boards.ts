import { listed } from './locale.ts';
import { counter, guesses, inGuesses, words } from './nouns.ts';

type Praise = readonly [title: string, line: string];

const ofWords = counter('słowa', 'słów', 'słów');
const onBoards = (numbers: number[]): string =>
  `na ${numbers.length > 1 ? 'planszach' : 'planszy'} ${listed(numbers)}`;

export const BOARDS_TEXT = {
  name: counter('plansza', 'plansze', 'plansz', 'planszy'),
  daily: 'Czwórka dnia',
  intro: (count: number, budget: number) =>
    `Znajdź ${words(count)} ${inGuesses(budget)}. Każda trafia na wszystkie plansze.`,
  tally: (found: number, count: number, left: number) =>
    `Masz ${found} z ${count}, jeszcze ${guesses(left)}.`,
  solves: (word: string, number: number) => `${word} rozwiązuje planszę ${number}!`,
  tells: (word: string, count: number) =>
    count
      ? `${word} odkrywa coś na ${counter('planszy', 'planszach', 'planszach')(count)}:`
      : `${word} nie odkrywa nic nowego:`,
  anyLetters: 'Nie wszystkie słowa są w słowniku, więc można wpisywać dowolne litery.',
  outOfReach: 'Nie da się już wygrać.',
  lost: (found: number, count: number) => `Masz ${found} z ${ofWords(count)}, a twój wynik to 0`,

  boards: 'Plansze',
  overview: 'Przegląd',
  board: (number: number) => `Plansza ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Plansza ${number}: ${placed} na miejscu, ${loose} gdzie indziej`,
  solved: (number: number, word: string) => `Plansza ${number}: rozwiązana, ${word}`,
  detail: (number: number, letters: string[]) => `Plansza ${number}: ${letters.join(', ')}.`,
  blank: 'luka',
  loose: (letters: string[]) => `Gdzie indziej w słowie: ${listed(letters)}.`,
  unpicked: 'Klawisze pokazują wszystkie plansze.',
  allRows: 'Rozwiń',
  key: {
    correct: (numbers: number[]) => `na swoim miejscu ${onBoards(numbers)}`,
    present: (numbers: number[]) => `gdzie indziej ${onBoards(numbers)}`,
    used: 'w co najmniej jednym słowie',
  },

  words: 'Słowa w kolejności odgadnięcia',
  foundOn: (turn: number, number: number) => `Próba ${turn}, plansza ${number}`,
  missed: (number: number) => `Nieodgadnięte, plansza ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Każda plansza kryje inne słowo. Każda próba dostaje oznaczenia na wszystkich, a plansza jest rozwiązana, gdy wpiszesz jej słowo.',
  pick: 'Dotknij planszy lub jej numeru albo użyj ← i →, by widzieć na klawiszach tylko jej oznaczenia. Dotknij ponownie lub naciśnij Esc, by widzieć wszystkie.',
  overview: 'Pasek pod numerem pokazuje, ile już wiesz o tym słowie. Rozwiązane plansze się zwijają.',
  folded:
    'Od ośmiu plansz wzwyż każda pokazuje tylko ostatnią próbę i te, które odkryły nową literę lub miejsce.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `Masz ${counter('próbę', 'próby', 'prób')(budget)}.`,
  ownGame: 'Każda liczba plansz ma własną grę. Nowa długość dotyczy następnej.',
  hintFor: 'Dla planszy',
  solvedWords: 'Odgadnięte',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => ['Komplet!', `Masz ${words(count)} ${inGuesses(used)}.`],
  lastTurn: (count: number) => ['Uff!', `Komplet ${ofWords(count)} w ostatniej próbie.`],
  oneShort: ['O włos.', 'Zabrakło tylko jednego słowa.'],
  lost: (found: number, count: number) => ['Niezła próba.', `Masz ${found} z ${ofWords(count)}.`],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

export const BOARDS_ELSEWHERE = {
  way: { name: 'Wiele plansz', line: 'Od 2 do 32 słów naraz.' },
  found: (found: number, count: number) => `Odgadnięto ${found} z ${count}`,
  solvedOn: (numbers: number[]) =>
    `Odgadnięte w ${numbers.length > 1 ? 'próbach' : 'próbie'} ${listed(numbers)}.`,
  atOnce: 'Ile słów naraz',
  secret: (number: number) => `Tajne słowo ${number}`,
};
