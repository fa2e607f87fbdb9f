import { counted, listed } from './locale.ts';

type Praise = readonly [title: string, line: string];

const turns = (count: number): string => counted(count, { one: 'turno', other: 'turnos' });
const onBoards = (numbers: number[]): string =>
  `en ${numbers.length > 1 ? 'los tableros' : 'el tablero'} ${listed(numbers)}`;

export const BOARDS_TEXT = {
  name: (count: number) => `${count} tableros`,
  daily: 'Cuatro del día',
  intro: (count: number, budget: number) =>
    `Halla ${count} palabras en ${turns(budget)}. Cada intento va a todos los tableros.`,
  tally: (found: number, count: number, left: number) =>
    `Llevas ${found} de ${count}; ${left === 1 ? 'queda' : 'quedan'} ${turns(left)}.`,
  solves: (word: string, number: number) => `¡${word} resuelve el tablero ${number}!`,
  tells: (word: string, count: number) =>
    count
      ? `${word} revela más en ${counted(count, { one: 'tablero', other: 'tableros' })}:`
      : `${word} no revela nada nuevo:`,
  anyLetters: 'Alguna palabra no está en el diccionario: vale cualquier letra.',
  outOfReach: 'Ya no es posible ganar.',
  lost: (found: number, count: number) => `Encontraste ${found} de ${count} palabras y tu puntuación es 0`,
  boards: 'Tableros',
  overview: 'Vista general',
  board: (number: number) => `Tablero ${number}`,
  state: (number: number, placed: number, loose: number) =>
    `Tablero ${number}: ${placed} en su lugar, ${loose} en otro lugar`,
  solved: (number: number, word: string) => `Tablero ${number}: resuelto, ${word}`,
  detail: (number: number, letters: string[]) => `Tablero ${number}: ${letters.join(', ')}.`,
  blank: 'hueco',
  loose: (letters: string[]) => `En otro lugar de la palabra: ${listed(letters)}.`,
  unpicked: 'Las teclas muestran todos los tableros.',
  allRows: 'Ver todo',
  key: {
    correct: (numbers: number[]) => `en su lugar ${onBoards(numbers)}`,
    present: (numbers: number[]) => `en otro lugar ${onBoards(numbers)}`,
    used: 'en al menos una palabra',
  },
  words: 'Las palabras, en el orden en que se resolvieron',
  foundOn: (turn: number, number: number) => `Turno ${turn}, tablero ${number}`,
  missed: (number: number) => `Sin resolver, tablero ${number}`,
};

export const BOARDS_LESSON = {
  goal: 'Cada tablero esconde una palabra distinta. Cada intento se marca en todos, y un tablero se resuelve cuando adivinas su palabra.',
  pick: 'Toca un tablero o su número, o pulsa ← y →, para ver solo sus marcas en las teclas. Tócalo otra vez, o pulsa Esc, para verlas todas.',
  overview:
    'La barra bajo un número muestra cuánto se sabe de esa palabra. Los tableros resueltos se pliegan.',
  folded:
    'Con ocho tableros o más, cada uno conserva solo tu último intento y los que revelaron una letra o un lugar nuevos.',
};

export const BOARDS_TOOLS = {
  turns: (budget: number) => `Tienes ${turns(budget)}.`,
  ownGame: 'Cada número de tableros guarda su propia partida. Una nueva longitud vale para la siguiente.',
  hintFor: 'Para el tablero',
  solvedWords: 'Resueltas',
};

export const BOARDS_PRAISE = {
  won: (count: number, used: number) => [
    '¡Arrasaste!',
    `Encontraste las ${count} palabras en ${turns(used)}.`,
  ],
  lastTurn: (count: number) => ['¡Uf!', `Completaste las ${count} palabras en el último intento.`],
  oneShort: ['Por poco.', 'Solo te faltaba una palabra.'],
  lost: (found: number, count: number) => ['Buen intento.', `Encontraste ${found} de las ${count} palabras.`],
} satisfies Record<string, Praise | ((a: number, b: number) => Praise)>;

export const BOARDS_ELSEWHERE = {
  way: { name: 'Varios tableros', line: 'De 2 a 32 palabras a la vez.' },
  found: (found: number, count: number) => `Resueltas: ${found} de ${count}`,
  solvedOn: (numbers: number[]) =>
    `${numbers.length > 1 ? 'Resueltas en los turnos' : 'Resuelta en el turno'} ${listed(numbers)}.`,
  atOnce: 'Palabras a la vez',
  secret: (number: number) => `Palabra secreta ${number}`,
};
