import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from './locale.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Elige letras o prueba la respuesta entera. Cada fallo cuesta una vida.',
  pioneers: 'Adivina una figura pionera de la informática. Cada fallo cuesta una vida.',
  lives: 'Halla la respuesta letra a letra antes de quedarte sin vidas.',
  'six-guesses': 'Todo intento cuenta, aciertes o no. Si fallas la frase entera, pierdes.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Prueba la respuesta',
  'all-or-nothing': 'Arriesga la frase entera',
  'first-letter': 'O escribe una letra',
  refused: 'O escribe una letra',
};

export const HANGMAN_TEXT = {
  guess: 'Probar',
  misses: 'Fallos',
  tries: 'Intentos con la respuesta entera',
  waitingTry: (text: string) => `${text} espera respuesta.`,
  states: { hit: 'está en la palabra', miss: 'no está en la palabra', pending: 'en espera' },
  blank: 'hueco',
  nextWord: '; siguiente palabra: ',
  livesLeft: (count: number) => (count === 1 ? 'Queda 1 vida' : `Quedan ${count} vidas`),
  guessesLeft: (count: number) => (count === 1 ? 'Queda 1 intento' : `Quedan ${count} intentos`),
  hit: (letter: string, positions: number[]) =>
    `La ${letter} está en la palabra: ${positions.length > 1 ? 'posiciones' : 'posición'} ${listed(positions)}.`,
  miss: (letter: string) => `La ${letter} no está en la palabra.`,
  wrongTry: (text: string) => `${text} no es la respuesta.`,
  misfit: (wanted: number[], tried: number[]) =>
    `La respuesta tiene ${wanted.join(' + ')} letras, y eso tiene ${tried.join(' + ')}. No te costó nada.`,
  won: '¡Felicidades, ganaste!',
  outOfLives: (answer: string) => `Te quedaste sin vidas. La palabra era: ${answer}`,
  lost: (answer: string) => `Esta vez no. La respuesta era: ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: '¿Cuántas palabras encajan?',
  definition: '¿Qué significa?',
  letter: 'Muéstrame una letra',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Puedes probar cualquier palabra.',
  hard: 'Debes volver a usar las letras que encuentres.',
  strict: 'Cada intento debe encajar con todo lo que ya sabes.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `¿Seguro? ${clue}`,
  hints: 'Pistas',
  hintsHelp: 'Cada una dice un poco más. No gastan turno, pero figuran en tu resultado.',
  waiting: 'Pedida; esperando al servidor.',
  giveUpTitle: '¿Te rindes?',
  giveUpHelp: 'Verás la respuesta y la partida contará como perdida.',
  giveUp: 'Sí, me rindo',
  keepPlaying: 'Seguir jugando',
  recap: 'Lo que sé hasta ahora',
  soFar: 'Hasta ahora',
  elsewhere: 'En la palabra',
  at: (letter: string, position: number) => `${letter}, en la posición ${position}`,
  notAt: (letter: string, positions: number[]) => `${letter}, no en ${listed(positions)}`,
  means: (definition: string) => `Significa «${definition}».`,
  absent: 'No están',
  unused: 'Sin probar',
  none: 'nada todavía',
  options: 'Opciones',
  length: 'Letras',
  relaxed: 'Relajado',
  relaxedHelp: (turns: number, length: number) =>
    `${counted(turns, { one: 'turno', other: 'turnos' })} en vez de ${length}.`,
  difficulty: 'Dificultad',
  onlyLower: 'Durante la partida solo se puede bajar.',
  category: 'Categoría',
  lives: 'Vidas',
  level: 'Palabra',
  anyLevel: 'Todas',
  evil: 'Rival malvado',
  evilHelp: 'No elige palabra y te esquiva mientras puede. Aun así, jugando bien se le gana.',
  nextGame: 'Estas opciones son para tu próxima partida.',
  play: 'Jugar',
  again: 'Jugar otra',
  giveUpFirst: 'Abandonar esta partida',
  needsConnection: 'Esta partida necesita conexión con el servidor.',
  wordsNotKept: 'Las palabras de este idioma aún no están en este dispositivo.',
  carriesOn: 'Continuará sola.',
  keepPuzzles: 'Guardar retos en el dispositivo',
  playRandom: 'Jugar una partida al azar',
  result: 'Resultado',
  review: 'Análisis',
  noGame: 'Esta partida no está en este dispositivo, o está oculta mientras otra persona juega su ronda.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word':
    'Cada palabra secreta tiene de 3 a 12 letras y se adivina probando palabras enteras. Vale un nombre.',
  classic: 'Ahorcado con seis vidas, y se puede probar la respuesta entera.',
  pioneers: 'Ahorcado con todo el alfabeto a la vista, para el nombre de una figura pionera.',
  lives: 'Ahorcado letra a letra, con las vidas que tú decidas.',
  'six-guesses': 'Seis intentos en total, se acierte o no. Solo letras y espacios.',
};

export const SECRET_TEXT = {
  lead: 'Una persona escribe una frase secreta. La otra tiene que adivinarla.',
  label: 'Frase secreta',
  language: 'Idioma',
  noWords: 'No hay diccionario de este idioma, así que Adivina la palabra acepta cualquiera de sus letras.',
  switchTo: (language: string) => `Cambiar a ${language}`,
  show: 'Ver',
  hide: 'Ocultar',
  start: 'Empezar',
  byLink: '¿No está contigo? Envíale un enlace',
};

export const DAY_TEXT = {
  newDay: 'Empezó un nuevo día.',
  finishYesterday: 'Terminar el reto de ayer',
  playToday: 'Jugar el reto de hoy',
};

type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, { one: 'intento', other: 'intentos' });

export const PRAISE_TEXT = {
  beatEvil: ['¡Acorralado!', 'Venciste al rival malvado.'],
  firstGuess: ['¡Increíble!', 'Acertaste a la primera.'],
  secondGuess: ['¡Genial!', 'Te bastaron dos intentos.'],
  lastGuess: ['¡Uf!', 'Acertaste en el último intento.'],
  lastLife: ['¡Uf!', 'Ganaste con tu última vida.'],
  noMisses: ['¡Impecable!', 'No fallaste ni una vez.'],
  hard: (count: number) => ['¡Qué mérito!', `Ganaste en ${guesses(count)}, en modo difícil.`],
  strict: (count: number) => ['¡Qué mérito!', `Ganaste en ${guesses(count)}, en modo estricto.`],
  hinted: (count: number) => [
    '¡Lo lograste!',
    `Pediste ${counted(count, { one: 'pista', other: 'pistas' })} e hiciste el resto.`,
  ],
  calledIt: (hidden: number) => [
    '¡Qué ojo!',
    `Acertaste con ${counted(hidden, { one: 'letra aún oculta', other: 'letras aún ocultas' })}.`,
  ],
  quick: (count: number) => ['¡Qué agudeza!', `Acertaste en solo ${guesses(count)}.`],
  found: (count: number) => ['¡Bien jugado!', `Acertaste en ${guesses(count)}.`],
  oneMiss: ['¡Qué agudeza!', 'Solo fallaste una vez.'],
  livesLeft: (count: number) => [
    '¡Bien jugado!',
    `Ganaste con ${counted(count, { one: 'vida', other: 'vidas' })} de sobra.`,
  ],
  gaveUp: ['Otra vez será.', 'Preguntar no tiene nada de malo.'],
  lostToEvil: ['Se escapó.', 'El rival malvado esquiva todo lo que puede.'],
  oneOff: ['Por poco.', 'Tu último intento falló por una letra.'],
  oneMissing: ['Por poco.', 'Solo te faltaba una letra.'],
  boldTry: ['Qué valiente.', 'Hace falta valor para jugárselo todo.'],
  lost: ['Buen intento.', 'Hay respuestas que se esconden bien.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `La ${letter} está en su lugar.`,
  present: (letter) => `La ${letter} está en la palabra, pero en otro lugar.`,
  absent: (letter) => `La ${letter} no está en la palabra.`,
};

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    'Descubre la palabra oculta, letra a letra. Cada fallo cuesta una vida y hace avanzar el dibujo.',
    'Si crees que la sabes, prueba la respuesta entera. Si fallas, pierdes una vida.',
  ],
  pioneers: [
    'Adivina una figura pionera de la informática, letra a letra. Cada fallo cuesta una vida y hace avanzar el dibujo.',
    'Las letras que quedan son verdes. Las que pruebas se tachan.',
  ],
  lives: [
    'Descubre la palabra oculta, letra a letra. Cada fallo cuesta una vida y hace avanzar el dibujo.',
    'No se puede probar la palabra entera. Una partida puede tener de 1 a 12 vidas.',
  ],
  'six-guesses': [
    'Adivina la frase de un amigo en seis intentos. Todos cuentan, aciertes o no.',
    'Puedes arriesgar la frase entera cuando quieras, pero si fallas, pierdes al instante.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Descubre la palabra oculta antes de quedarte sin turnos. Escribe una palabra y pulsa Enviar: cada letra recibe una marca.',
  known: 'Una letra pequeña y tenue te recuerda un lugar que ya conoces. Aun así tienes que escribirla.',
  blanks:
    'Para esbozar una idea, deja huecos con la tecla _ o la barra espaciadora. Llénalos antes de pulsar Enviar.',
  solved: 'Todas las letras están en su lugar. ¡Ganaste!',
  repeats: 'Una letra puede repetirse. Cada vez que aparece en la respuesta marca solo una de las tuyas.',
  hit: (letter: string) => `La ${letter} es un acierto y ocupa todos sus lugares.`,
  miss: (letter: string) => `La ${letter} es un fallo.`,
  whole: (answer: string) => `«${answer}» es la respuesta. ¡Ganaste!`,
  done: 'Entendido',
};

export const WORD_EXAMPLE = { secret: 'playa', guess: 'pulso', sketch: 'p__y' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'patata', guesses: ['a', 's', 'patata'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'perro', guesses: ['r', 's', 'e'] },
  'six-guesses': { secret: 'Buen viaje', guesses: ['e', 't', 'buen viaje'] },
};
