import { counted, numeral } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'palabra', other: 'palabras' });

export const BOARDS_REMARKS = {
  sure: () => 'Una palabra segura siempre es buena jugada.',
  seemedSure: () => 'Buen intento, pero el secreto era una palabra que el entrenador no tiene.',
  yoursOnlyWord: (yours: string, board: number) =>
    `Tu ${yours} era la única palabra que quedaba para el tablero ${board} en la lista del entrenador.`,
  yoursCouldSolve: (yours: string, count: number, board: number) =>
    `Tu ${yours} era una de las ${words(count)} que quedaban para el tablero ${board}.`,
  yoursLeaves: (yours: string, left: number) => `En promedio, tu ${yours} deja ${words(left)} en total.`,

  onlyWord: (coach: string, board: number) =>
    `${coach} era la única palabra que quedaba para el tablero ${board} en su lista.`,
  couldSolve: (coach: string, count: number, board: number, yours: string) =>
    `Su ${coach} era una de las ${words(count)} que quedaban para el tablero ${board}, y tu ${yours} no estaba entre las de ningún tablero.`,
  likelier: (coach: string, yours: string) =>
    `Su ${coach} tenía más posibilidades de resolver un tablero que tu ${yours}.`,
  safer: (coach: string, yours: string) =>
    `Encontró más formas de ganar con su ${coach} que con tu ${yours}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `En promedio, su ${coach} deja ${words(its)} en total, y tu ${yours} deja ${numeral(mine)}.`,
  sooner: (coach: string, yours: string) =>
    `Calcula que se pierden menos intentos con su ${coach} que con tu ${yours}.`,

  stumped: () =>
    'Una de las palabras que faltan no está en la lista del entrenador, así que este intento no se puntúa.',
  offList: () =>
    'Encajaba en un tablero, pero no está entre las palabras del entrenador, así que no se puntúa.',
};

export const BOARDS_COACH_TEXT = {
  won: (boards: number, guesses: number) => `Resolviste los ${boards} tableros en ${guesses} intentos.`,
  lost: (solved: number, boards: number) => `Resolviste ${solved} de ${boards} tableros.`,
  solvedOf: (solved: number, boards: number) => `Resueltos: ${solved} de ${boards}`,
  unknownSecrets:
    'No todos los secretos están en la lista del entrenador. Sus recuentos y puntuaciones solo tienen en cuenta las palabras que conoce.',
  fairPlay: 'El entrenador jugó con los mismos secretos y las mismas reglas, sin pistas y sin espiar.',
  chart: 'Palabras aún posibles, en todos los tableros',
  board: (board: number) => `Tablero ${board}`,
  solved: (board: number) => `Resolvió el tablero ${board}`,
  outOfReach:
    'Desde aquí ya no se podía ganar, así que cada intento se juzga solo por lo que ayuda a resolver tableros.',
  byBoard: 'Tablero por tablero',
  narrowed: (before: number, after: number) => `${words(before)}, luego ${numeral(after)}`,
  noneFitted: 'No encajaba ninguna palabra de la lista del entrenador',
  solvedOffList: 'Resuelto con una palabra que el entrenador no tiene',
  solvedFrom: (before: number) => `${words(before)}, luego resuelto`,
};
