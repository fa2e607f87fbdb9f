import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { codePointOf, type Sentences } from '../../../shared/text/refusals.ts';

const times = (count: number): string => (count === 1 ? 'una vez' : `${count} veces`);

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `«${character}»` : `el carácter ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `La letra ${position} debe ser ${letter}.`,
  'must-move': ({ letter, position }) => `La letra ${position} no puede ser ${letter}.`,
  'too-few': ({ letter, count }) => `La palabra lleva la ${letter} al menos ${times(count)}.`,
  'too-many': ({ letter, count }) =>
    count ? `La palabra lleva la ${letter} solo ${times(count)}.` : `La palabra no lleva ${letter}.`,
  'game-over': 'Esta partida terminó.',
  'empty-guess': 'Primero escribe algo.',
  'not-letters': 'Usa solo letras.',
  'single-letter': 'Escribe una sola letra.',
  'guess-too-long': `Un intento tiene como máximo ${MAX_SECRET} caracteres.`,
  'repeated-letter': 'Ya probaste esta letra.',
  'repeated-word': 'Ya probaste esta palabra.',
  'wrong-length': ({ length }) => `La palabra tiene ${length} letras.`,
  'not-a-word': ({ word }) => `${word} no está en la lista de palabras.`,
  'cannot-raise': 'Durante la partida, la dificultad solo se puede bajar.',
  'hint-given': 'Ya tienes esta pista.',
  'no-definition': 'Esta no tiene definición.',
  'last-letter': 'La última letra te toca a ti.',
  'evil-hint': 'El rival malvado solo dice cuántas palabras quedan.',
  'board-solved': 'Este tablero ya está resuelto.',
  'too-many-hints': 'No quedan pistas en esta partida.',
  'no-hints': 'En esta partida no se pueden pedir pistas.',
  'no-giving-up': 'En esta partida no puedes rendirte.',
  'secret-count': 'Debe haber 2, 4, 8, 16 o 32 secretos, uno por tablero.',
  'repeated-secrets': 'Los secretos deben ser palabras distintas, sin repetir ninguna.',
  'unequal-secrets': 'Todos los secretos deben tener la misma longitud.',
  'secret-without-letters': 'El secreto necesita al menos una letra.',
  'secret-too-long': `El secreto puede tener como máximo ${MAX_SECRET} caracteres.`,
  'secret-not-letters': 'El secreto solo puede tener letras y espacios.',
  'secret-not-a-word': `El secreto debe ser una sola palabra de ${WORD_LENGTHS.min} a ${WORD_LENGTHS.max} letras.`,
  'unreachable-letter': ({ character }) => `Ninguna tecla escribe ${nameOf(character)}.`,
  'bad-option': ({ option }) => `La opción «${option}» no sirve para este tipo de juego.`,
  'secret-needed': 'Este modo necesita un secreto escrito por un amigo.',
  'no-words': 'No hay palabras en este idioma, así que hace falta el secreto de un amigo o una lista.',
  'unknown-category': 'Esa categoría no existe.',
};

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Entrada ${number}: ${sentence}`,
  notOpen: (date: string) => `No hay reto diario abierto para el ${date}.`,
  cutShort: 'Este enlace está incompleto.',
  newerLink: 'Este enlace se creó con una versión más nueva del juego.',
  alteredLink: 'Este enlace fue alterado o no lo creó este servidor.',
  alteredToken: 'Este token fue alterado o no lo creó este servidor.',
  longRound: 'Esta ronda es demasiado larga para un enlace. Usa menos entradas o pistas más cortas.',
  longDaily: 'Este reto diario es demasiado largo para un enlace. Usa menos días o pistas más cortas.',
  largeRequest: 'Es más de lo que el servidor acepta de una vez.',
  notConfigured: (detail: string) => `El servidor no está configurado. ${detail}`,
  badRequest: (detail: string) => `El servidor no pudo usar esta solicitud. ${detail}`,
};
