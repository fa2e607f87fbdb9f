import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { counted } from './locale.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Retos de palabras', hangman: 'Ahorcado' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Palabras sin fin, de 3 a 12 letras.',
  classic: 'Seis vidas. Con o sin categoría.',
  pioneers: 'Figuras pioneras de la informática.',
  lives: 'Elige de 1 a 12 vidas.',
  'six-guesses': 'Adivina la frase de un amigo.',
};

export const PLACES = {
  friends: { name: 'Amigos', line: 'Lanza un desafío o juega por turnos.' },
  lists: { name: 'Tus listas', line: 'Juega con tus propias palabras.' },
  table: { name: 'Tabla familiar', line: 'Compara resultados con tu grupo.' },
  'own-daily': { name: 'Tu propio reto diario', line: 'Un enlace, y un reto nuevo cada día.' },
  archive: { name: 'Archivo', line: 'Los retos diarios que te perdiste.' },
};

export const DAILY_ACTIONS = { fresh: 'Jugar', playing: 'Seguir', won: 'Resultado', lost: 'Resultado' };

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Resuelta en ${counted(turns, { one: 'turno', other: 'turnos' })}`,
  hangman: (misses) =>
    misses ? `Resuelto con ${counted(misses, { one: 'fallo', other: 'fallos' })}` : 'Resuelto sin fallos',
};

export const TODAY_TEXT = {
  dailies: 'Retos de hoy',
  fresh: 'Por jugar',
  lost: 'Esta vez no',
  streak: (days: number) => counted(days, { one: 'día de racha', other: 'días seguidos' }),
  underWay: 'En curso',
  more: 'Más juegos',
};
