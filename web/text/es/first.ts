import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName } from '../../../shared/game/modes.ts';

export const MODE_NAMES = {
  'guess-the-word': 'Adivina la palabra',
  classic: 'Clásico',
  pioneers: 'Pioneros',
  lives: 'Vidas',
  'six-guesses': 'Seis intentos',
};

export const LANGUAGE: LanguageCode = 'es';

const turns = (count: number): string => `${count} turno${count === 1 ? '' : 's'}`;

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Hoy',
  statistics: 'Estadísticas',
  settings: 'Ajustes',
  broken: 'Algo salió mal en esta parte.',
  notLoaded: 'No se pudo cargar esta parte.',
  notLoadedOffline: 'Esta parte necesita conexión la primera vez.',
  reload: 'Reintentar',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Palabra del día', hangman: 'Ahorcado del día' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Normal',
  hard: 'Difícil',
  strict: 'Estricta',
};

export const LEVEL_NAMES = { easy: 'Fácil', medium: 'Media', tough: 'Complicada' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Adivina la palabra', hangman: 'Ahorcado' };

export const PLAY_TEXT = {
  howToPlayEvil: 'La palabra cambia para esquivarte. Acorrálala.',
  anyLetters: 'Esta palabra no está en el diccionario: vale cualquier letra.',
  key: { correct: 'en su lugar', present: 'en otro lugar', absent: 'no está' },
  number: (number: number) => `N.º ${number}`,
  letters: (length: number) => `${length} letras`,
  anyWord: 'Cualquier palabra',
  evil: 'Malvado',
  options: 'Opciones',
  howToPlay: 'Reglas',
  hint: 'Pista',
  recap: 'Repaso',
  giveUp: 'Rendirse',
  board: 'Tablero',
  keyboard: 'Teclado',
  enter: 'Enviar',
  backspace: 'Borrar',
  blank: 'Hueco',
  count: (count: number) =>
    count === 1 ? 'Aún encaja 1 palabra.' : `Aún encajan ${count.toLocaleString('es')} palabras.`,
  noneFit: 'No encaja ninguna palabra de nuestras listas.',
  letterAt: (letter: string, position: number) => `La letra ${position} es ${letter}.`,
  lowered: { normal: 'La dificultad ahora es normal.', hard: 'La dificultad ahora es difícil.' },
  date: (date: string) => new Date(date).toLocaleDateString('es', { dateStyle: 'medium', timeZone: 'UTC' }),
  foreignKey: (letter: string) => `«${letter}» no es una letra de este juego. Cambia el idioma del teclado.`,
};

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'en su lugar',
  present: 'en otro lugar',
  absent: 'no está en la palabra',
};

export const WORD_TEXT = {
  howToPlay: (length: number, count: number) => `Adivina la palabra de ${length} letras en ${turns(count)}.`,
  left: (count: number) => `Queda${count === 1 ? '' : 'n'} ${turns(count)}`,
  empty: 'vacía',
  repeats: (letter: string) =>
    `La ${letter} tiene dos marcas distintas: cada ${letter} de la respuesta marca solo una de las tuyas.`,
  fillBlanks: 'Primero llena los huecos.',
  waiting: 'Tu intento anterior aún espera sus marcas.',
  won: '¡Felicidades, ganaste! Tu puntuación es 1',
  lost: (answer: string) => `La palabra era ${answer} y tu puntuación es 0`,
};
