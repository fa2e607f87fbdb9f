import { counted, listed } from './locale.ts';

export const SHARE_TEXT = {
  share: 'Compartir',
  sealing: 'Creando un enlace a esta misma palabra…',
  offline: 'Un enlace a esta misma palabra necesita conexión.',
  otherWord: 'Este abre una partida con otra palabra.',
  title: 'Comparte tu resultado',
  addScores: 'Añadir destreza y suerte',
  form: 'Escribirlo con',
  forms: { symbols: 'Símbolos', words: 'Palabras' },
  formHelp: 'Ninguna opción revela la respuesta. Las palabras van mejor para quien usa lector de pantalla.',
  name: 'Tu nombre, para la tabla familiar',
  nameHelp: 'Con un nombre, el enlace lleva tus resultados para que otros comparen los suyos.',
  sign: 'Poner mi nombre y resultados en el enlace',
  signDaily: 'Los de este día y la semana anterior. Tus intentos se muestran a quien haya terminado.',
  signChallenge: 'Tus intentos se muestran a quien lo creó o lo haya terminado.',
  notSigned:
    'Este es el enlace sencillo: el almacenamiento está bloqueado o lleno, o una parte de la app no se cargó.',
  play: 'Juégalo:',
  myResult: 'Mi resultado:',
};

export const RESULT_TEXT = {
  wonIn: (turns: number, budget: number) =>
    `Victoria en ${turns} de ${counted(budget, { one: 'turno', other: 'turnos' })}`,
  wonWithLives: (count: number) => `Victoria con ${counted(count, { one: 'vida', other: 'vidas' })} de sobra`,
  wonWithGuesses: (count: number) =>
    `Victoria con ${counted(count, { one: 'intento', other: 'intentos' })} de sobra`,
  lost: 'Derrota',
  gaveUp: 'Abandono',
  hints: (count: number) => counted(count, { one: 'pista', other: 'pistas' }),
  skill: (score: number) => `Destreza ${score}`,
  luck: (score: number) => `Suerte ${score}`,
  turn: (number: number, marks: string) => `Turno ${number}: ${marks}.`,
  correct: (positions: number[]) =>
    `${positions.length > 1 ? 'letras' : 'letra'} ${listed(positions)} en su lugar`,
  present: (positions: number[]) =>
    `${positions.length > 1 ? 'letras' : 'letra'} ${listed(positions)} en otro lugar`,
  allInPlace: 'todas en su lugar',
  nothing: 'nada',
  guesses: (replies: string[]) => `Intentos: ${replies.join(', ')}.`,
  hit: 'acierto',
  miss: 'fallo',
};
