import { counted, listed, numeral } from './locale.ts';

export const FAMILY_TEXT = {
  title: 'Tabla familiar',
  howToBegin:
    'Termina un reto diario, toca Compartir y pon tu nombre. Cuando los demás hagan lo mismo, abre sus enlaces o pega el chat aquí abajo.',
  blocked: 'No se puede leer la tabla porque el almacenamiento de este navegador está bloqueado.',
  you: 'Tú',
  me: 'Yo',
  nameless: 'Alguien',
  dailies: 'Retos diarios',
  span: 'Periodo',
  spans: { week: 'Semana', month: 'Mes' },
  earlier: 'Anterior',
  later: 'Siguiente',
  player: 'Jugador',
  columns: { wins: 'Ganó', streak: 'Racha', points: 'Puntos' },
  scoring:
    'Ganar da 1 punto, más 1 por cada turno o vida que sobre, y cada pista gasta uno de los que sobran.',
  points: (count: number) => counted(count, { one: 'punto', other: 'puntos' }),
  wins: (count: number) => counted(count, { one: 'victoria', other: 'victorias' }),
  share: 'Compartir la tabla',
  dayByDay: 'Día a día',
  headToHead: 'Cara a cara',
  headToHeadHelp: 'Días por delante y por detrás, cuando jugaron ambos.',
  noDuels: 'Ningún día en común con nadie en este periodo.',
  duel: (ahead: number, level: number, behind: number) =>
    `Días por delante: ${ahead}. Empates: ${level}. Por detrás: ${behind}.`,
  compareWith: (names: string[]) => `Comparar con ${listed(names)}`,
  compareMany: (count: number) => `Comparar con ${count} personas`,
  sideBySide: 'Lado a lado',
  more: 'Ver más',
  play: 'Jugar este reto',
  finishFirst: 'Termina este reto para ver sus intentos.',
  nobodyYet: 'Aún no hay resultados de nadie más.',
  noGuesses: 'Estos intentos no cabían en el enlace.',
  notOpened: 'Estos intentos no encajan con la respuesta de este reto.',
  add: 'Añadir a mi tabla',
  added: 'Ya está en tu tabla.',
  firstStands: 'Este enlace dice otra cosa, pero vale el primer resultado.',
  wasRemoved: 'No se guardó porque eliminaste a esta persona.',
  notKept: 'No se guardó: el almacenamiento está bloqueado o lleno.',
  future:
    'Ese resultado es de un día que no ha empezado, así que no se añadió nada. Revisa la fecha de este dispositivo.',
  otherDaily: 'El reto diario de alguien',
  lacksDaily:
    'A este dispositivo le falta un reto diario al que pertenecen estos resultados. Pide su enlace a quien los envió y ábrelo una vez. Los resultados se conservan.',
  lacksChallenge:
    'A este dispositivo le falta ese desafío. Abre su enlace para jugarlo y verás los intentos al terminar.',
  challenges: 'Desafíos',
  challenge: 'Un desafío',
  challengeFrom: (name: string) => `Un desafío de ${name}`,
  yourChallenge: 'Tu desafío',
};

export const CHAT_TEXT = {
  title: 'Pega el chat',
  help: 'Copia un mensaje o toda la conversación. Los resultados se extraen en este dispositivo y el resto no se guarda.',
  here: 'Pega aquí',
  file: 'Abrir un chat en archivo de texto',
  reading: 'Leyendo…',
  tooLong: 'Eso supera los 10 MB, así que no se añadió nada. Pégalo por partes.',
  failed: 'No se añadieron resultados: no se pudo leer el texto, o el almacenamiento está bloqueado o lleno.',
  none: 'Ahí no hay ningún resultado. Un enlace solo lo lleva si quien lo envía ha puesto su nombre.',
  found: (links: number, news: number) =>
    `Enlaces encontrados: ${numeral(links)}. Resultados nuevos de otros: ${numeral(news)}.`,
  removed: (count: number) => `Enlaces omitidos porque eliminaste a quien los envió: ${numeral(count)}.`,
  handIns: (count: number) =>
    `Entregas de una ronda, omitidas porque van con los resultados de una clase: ${numeral(count)}.`,
  toClass: 'Ir allí',
  refused: {
    'cut-short': (count: number) => `Enlaces omitidos por estar cortados: ${numeral(count)}.`,
    altered: (count: number) => `Enlaces omitidos por estar modificados o dañados: ${numeral(count)}.`,
    oversized: (count: number) =>
      `Enlaces omitidos por ser demasiado largos para un resultado: ${numeral(count)}.`,
    newer: (count: number) =>
      `Enlaces omitidos porque necesitan un Last Word más reciente: ${numeral(count)}.`,
    future: (count: number) => `Enlaces omitidos porque su día no ha empezado: ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'Personas',
  guests: 'Esperan tu permiso',
  guestsHelp:
    'Sus resultados han llegado, pero no están en tu tabla. Si es alguien conocido con un teléfono nuevo, edítalo para unirlos.',
  add: 'Añadir',
  addAll: (count: number) => `Añadir a estas ${count} personas`,
  edit: 'Editar',
  hidden: 'sin mostrar',
  name: 'Nombre',
  nameHelp: 'Aparece en tu tabla, también cuando la compartes.',
  myNameHelp: 'Va en los enlaces que compartes, con tus resultados. Puedes desactivarlo al compartir.',
  saveName: 'Guardar nombre',
  hide: 'Ocultar',
  hideHelp: 'Sus resultados se siguen guardando.',
  sameAs: 'Es la misma persona que',
  nobody: 'Nadie',
  merge: 'Unir',
  mergeHelp: 'Para un teléfono nuevo u otro navegador. Se puede deshacer.',
  separate: (name: string) => `Deshacer la unión con ${name}`,
  remove: 'Eliminar…',
  removeHelp:
    'Sus resultados se borrarán. Su nombre seguirá en este dispositivo y en tus exportaciones, marcado como eliminado, y sus enlaces se omitirán en los chats que pegues. Para volver a añadir a esta persona, abre uno de sus enlaces.',
  yesRemove: 'Sí, eliminar',
  keep: 'Conservar',
};
