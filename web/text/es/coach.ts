import { counted, numeral, percent } from './locale.ts';

const words = (count: number): string => counted(count, { one: 'palabra', other: 'palabras' });
const guesses = (count: number): string => counted(count, { one: 'intento', other: 'intentos' });
const misses = (count: number): string =>
  count === 0 ? 'sin fallos' : `con ${counted(count, { one: 'fallo', other: 'fallos' })}`;

export const SKILL_NAMES = { masterly: 'Magistral', sharp: 'Aguda', steady: 'Sólida', adventurous: 'Audaz' };

export const LUCK_NAMES = {
  charmed: 'Muchísima',
  lucky: 'Algo a favor',
  average: 'La normal',
  unlucky: 'Algo en contra',
  against: 'En contra',
};

export const REMARKS = {
  same: () => 'Justo lo que habría jugado el entrenador.',
  asGood: (coach: string) => `Buena elección: al menos tan buena como ${coach}, la del entrenador.`,
  fine: (coach: string) => `Buena jugada, aunque el entrenador habría jugado ${coach}.`,
  fair: (coach: string) => `No está mal, aunque el entrenador habría jugado ${coach}.`,
  poor: (coach: string) => `Aquí el entrenador habría jugado ${coach}.`,
  yoursOnlyWord: (yours: string) =>
    `Tu ${yours} era la única palabra que quedaba en la lista del entrenador.`,
  yoursInOnlyWord: (yours: string) =>
    `Tu ${yours} está en la única palabra que quedaba en la lista del entrenador.`,
  yoursCouldWin: (yours: string, count: number) =>
    `Tu ${yours} tenía 1 posibilidad entre ${numeral(count)} de ser la respuesta.`,
  yoursSettles: (yours: string) => `Salgan las marcas que salgan, tu ${yours} deja clara la respuesta.`,
  yoursLeaves: (yours: string, left: number) => `En promedio, tu ${yours} deja ${words(left)}.`,
  yoursLikely: (yours: string, chance: number) =>
    `La probabilidad de acertar con tu ${yours} era del ${percent(chance)}.`,
  yoursWins: (yours: string, chance: number) =>
    `La mejor estrategia que encontró el entrenador gana el ${percent(chance)} de las veces con tu ${yours}.`,
  yoursKeeps: (yours: string, left: number) => `Tu ${yours} le deja al rival ${words(left)}.`,
  yoursMisses: (yours: string, count: number) =>
    `Empezando por tu ${yours}, se puede vencer al rival ${misses(count)} de aquí en adelante.`,
  onlyWord: (coach: string) => `${coach} era la única palabra que quedaba en su lista.`,
  inOnlyWord: (coach: string) => `${coach} está en la única palabra que quedaba en su lista.`,
  couldWin: (coach: string, count: number, yours: string) =>
    `Su ${coach} tenía 1 posibilidad entre ${numeral(count)} de ser la respuesta, y tu ${yours} no estaba entre las palabras que quedaban.`,
  safer: (coach: string, its: number, yours: string, mine: number) =>
    `La mejor estrategia que encontró gana el ${percent(its)} de las veces con su ${coach}, y el ${percent(mine)} con tu ${yours}.`,
  shadeSafer: (coach: string, yours: string) =>
    `Encontró algunas formas más de ganar con su ${coach} que con tu ${yours}.`,
  likelier: (coach: string, its: number, yours: string, mine: number) =>
    `La probabilidad de acertar era del ${percent(its)} con su ${coach}, y del ${percent(mine)} con tu ${yours}.`,
  shadeLikelier: (coach: string, yours: string) =>
    `Acertar era un poco más probable con su ${coach} que con tu ${yours}.`,
  settles: (coach: string, yours: string, most: number) =>
    `Salgan las marcas que salgan, su ${coach} deja clara la respuesta, mientras que tu ${yours} podría dejar ${words(most)}.`,
  leaves: (coach: string, its: number, yours: string, mine: number) =>
    `En promedio, su ${coach} deja ${words(its)}, y tu ${yours} deja ${words(mine)}.`,
  tellsMore: (coach: string, yours: string) =>
    `En promedio, las marcas dicen más con su ${coach} que con tu ${yours}.`,
  beats: (coach: string, yours: string) =>
    `Encontró una forma de vencer al rival con su ${coach}, y ninguna con tu ${yours}.`,
  keeps: (coach: string, its: number, yours: string, mine: number) =>
    `Su ${coach} le deja al rival ${words(its)}, y tu ${yours} le deja ${words(mine)}.`,
  misses: (coach: string, its: number, yours: string, mine: number) =>
    `Encontró una forma de vencer al rival ${misses(its)} a partir de su ${coach}, y ${misses(mine)} a partir de tu ${yours}.`,
  rare: () => 'A estas alturas solo encajaban palabras raras, y esas el entrenador se las guarda.',
  stumped: () => 'El entrenador no conoce ninguna palabra que encaje aquí, así que dependía de ti.',
  wholePhrase: () =>
    'El entrenador lee las frases palabra por palabra, así que no puede juzgar un intento con la frase entera.',
  lastOfPhrase: () =>
    'El último intento debía completar la frase, que el entrenador solo lee palabra por palabra.',
  definition: () =>
    'Tú tenías la definición y el entrenador no, así que este intento no cuenta ni a favor ni en contra.',
  offList: () =>
    'Encajaba con todo lo que sabías, pero no está entre las palabras del entrenador, así que no se puntúa.',
  hopeless: () =>
    'A estas alturas el entrenador tampoco encontró cómo vencer al rival, así que este intento no se puntúa.',
  hintNarrowed: (before: number, after: number) => `La pista dejó ${words(after)} de ${numeral(before)}.`,
  hintIdle: () => 'La pista no descartó ninguna palabra del entrenador.',
  hintBeyond: () => 'La pista descartó todas las palabras comunes que quedaban.',
  hintDefinition: () =>
    'El entrenador no sabe leer definiciones, así que esta pista no descartó ninguna de sus palabras.',
};

export const COACH_TEXT = {
  title: 'Notas del entrenador',
  unfinished: 'El entrenador espera a que termine la partida.',
  noWords: 'El entrenador no conoce palabras en este idioma, así que no puede analizar la partida.',
  backToGame: 'Volver a la partida',
  working: 'El entrenador está leyendo tu partida…',
  stop: 'Detener',
  stopped: 'Se detuvo el análisis.',
  failed: 'No se pudo cargar el entrenador. Revisa tu conexión y reinténtalo.',
  retry: 'Reintentar',
  won: (answer: string, count: number) => `Encontraste ${answer} en ${guesses(count)}.`,
  lost: (answer: string) => `Esta vez se te escapó ${answer}.`,
  skill: 'Destreza',
  luck: 'Suerte',
  noScore: 'Nada que juzgar',
  noLuck: 'No influyó',
  unknownSecret:
    'Este secreto no está en la lista del entrenador, así que juzgó cada intento con las palabras que conoce.',
  phrase: 'El entrenador lee las frases palabra por palabra, así que sus probabilidades son estimaciones.',
  evil: 'El rival malvado siempre conserva todas las palabras que puede, así que la suerte no influyó.',
  level: {
    easy: 'El entrenador solo cuenta las palabras fáciles, pues el secreto salió de ellas.',
    medium: 'El entrenador solo cuenta las palabras de nivel medio, pues el secreto salió de ellas.',
    tough: 'El entrenador solo cuenta las palabras complicadas, pues el secreto salió de ellas.',
  },
  match: 'Tú y el entrenador',
  you: 'Tú',
  coach: 'Entrenador',
  coachPlaying: 'Jugando…',
  coachFailed: 'No pudo jugar',
  wonIn: (count: number) => `Victoria en ${guesses(count)}`,
  wonWith: (count: number) => `Victoria ${misses(count)}`,
  notFound: 'Sin resolver',
  ranOut: 'Se quedó sin palabras',
  race: {
    ahead: '¡Le ganaste al entrenador!',
    level: 'Empataste con el entrenador.',
    behind: 'Esta se la lleva el entrenador.',
    neither: 'Al entrenador también se le escapó.',
  },
  fairPlay: 'El entrenador jugó con el mismo secreto y las mismas reglas, sin pistas y sin espiar.',
  fairPlayEvil:
    'El entrenador se enfrentó al mismo rival con las mismas reglas, así que pudo acabar en otra palabra.',
  chart: 'Palabras aún posibles',
  start: 'Inicio',
  found: 'Resuelta',
  rareCount: (count: number) => counted(count, { one: 'palabra rara', other: 'palabras raras' }),
  turns: 'Turno a turno',
  turn: (number: number) => `Intento ${number}`,
  hint: { count: 'Pista: cuántas', definition: 'Pista: definición', letter: 'Pista: letra' },
  hit: (guess: string) => `${guess} es un acierto.`,
  miss: (guess: string) => `${guess} es un fallo.`,
  fitted: (count: number) =>
    `${counted(count, { one: 'palabra encajaba', other: 'palabras encajaban' })} antes`,
  fittedBlanks: (count: number) =>
    `${counted(count, { one: 'palabra encajaba', other: 'palabras encajaban' })} en los huecos`,
  onlyRare: (count: number) =>
    `No encajaba ninguna palabra común, solo ${counted(count, { one: 'más rara', other: 'más raras' })}.`,
  stillFitted: (count: number) =>
    `${counted(count, { one: 'palabra aún encajaba', other: 'palabras aún encajaban' })} al final`,
  survivors: 'Las que están en negrita seguían encajando después.',
  about: 'Cómo puntúa el entrenador',
  aboutSkill:
    'La destreza compara tu intento con el del entrenador, sabiendo solo lo que podías ver en ese momento. 100 significa que elegiste tan bien como él.',
  aboutLuck:
    'La suerte compara la respuesta que recibiste con todas las que podías haber recibido. 50 es el promedio, y no afecta a tu destreza.',
};
