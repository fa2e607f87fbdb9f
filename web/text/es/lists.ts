import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { counted, listed, numeral } from './locale.ts';

const ONE_WORD = `una sola palabra de ${WORD_LENGTHS.min} a ${WORD_LENGTHS.max} letras`;

const entries = (count: number): string => counted(count, { one: 'entrada', other: 'entradas' });
const found = (count: number): string =>
  counted(count, { one: 'entrada encontrada', other: 'entradas encontradas' });
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${numeral(items.length - 4)} más`] : items);

export const LISTS_TEXT = {
  title: 'Tus listas',
  lead: 'El vocabulario de la semana, las bromas de la familia o un diccionario entero. Se quedan en este dispositivo y se juegan sin conexión.',
  saved: 'Guardadas',
  newList: 'Nueva lista',
  entries,
  words: {
    none: () => `ninguna para Adivina la palabra, que necesita ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} para Adivina la palabra`,
    all: () => 'todas para Adivina la palabra',
  },
  onlyItsWords: 'diccionario propio',
  anyLetters: 'cualquier letra',
  place: (place: number, total: number) => `${numeral(place)} de ${numeral(total)}`,
  done: 'Terminaste la lista.',
  solved: (count: number, total: number) => `Acertaste ${numeral(count)} de ${numeral(total)}.`,
  daily: 'Crear un reto diario',
  round: 'Ronda por enlace',
  edit: 'Editar',
  export: 'Exportar',
  delete: 'Eliminar',
  undo: 'Deshacer',
  wasSaved: (title: string) => `Se guardó «${title}».`,
  wasDeleted: (title: string) => `Se eliminó «${title}».`,
  isBack: (title: string) => `Se recuperó «${title}».`,
  noList: 'Esta lista no está en este dispositivo.',
  noWords: `Esta lista no tiene nada para Adivina la palabra, que necesita ${ONE_WORD}.`,
  cannotOpen:
    'Aquí no se pueden guardar listas, porque el navegador bloquea el almacenamiento de este sitio.',
  cannotSave:
    'No se guardó: el almacenamiento del dispositivo está bloqueado o lleno. No se perdió nada de lo que hay aquí. Libera espacio o permite el almacenamiento para este sitio, y reinténtalo.',
};

export const IMPORT_TEXT = {
  paste: 'Escribe o pega tus palabras',
  example: 'faro\nestrella de mar\nbúho - ulula de noche',
  pick: 'Elegir archivo',
  drop: 'o suelta uno: texto, CSV o Excel',
  pasted: 'Texto pegado',
  clear: 'Borrar',
  oneFile: 'Suelta los archivos de uno en uno.',
  reading: 'Leyendo…',
  found: (count: number, skipped: number) => {
    const start = count ? found(count) : 'Ninguna entrada encontrada';
    return skipped ? `${start}, ${counted(skipped, { one: 'omitida', other: 'omitidas' })}.` : `${start}.`;
  },
  usable: {
    none: () => `Todas para el Ahorcado; ninguna para Adivina la palabra, que necesita ${ONE_WORD}.`,
    some: (count: number) => `Todas para el Ahorcado; ${numeral(count)} para Adivina la palabra.`,
    all: () => 'Todas para el Ahorcado y para Adivina la palabra.',
  },
  read: 'Entradas leídas',
  skipped: 'Omitidas',
  columns: { entry: 'Entrada', clue: 'Pista', line: 'Línea', text: 'Texto', reason: 'Motivo' },
  name: 'Nombre',
  untitled: 'Mi lista',
  save: 'Guardar lista',
  page: 'Página',
  pageOf: (pages: number) => `de ${numeral(pages)}`,
  pagesOf: (table: string) => `${table}: páginas`,
  previous: 'Anterior',
  next: 'Siguiente',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabulaciones o celdas',
  semicolon: 'Puntos y coma',
  bar: 'Barras',
  comma: 'Comas',
  dash: 'Guiones',
  sign: 'Otros signos',
  colon: 'Dos puntos',
  equals: 'Signos de igual',
  bracket: 'Paréntesis',
  stop: 'Puntos',
  slash: 'Barras inclinadas',
  line: 'Saltos de línea',
  gap: 'Espacios anchos',
  space: 'Espacios',
};

const named = (separator: Separator): string => SEPARATOR_NAMES[separator].toLowerCase();

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'Una entrada',
  several: 'Varias entradas',
  columns: 'Una entrada y su pista',
};

export const PREVIEW_TEXT = {
  which: 'Se puede leer de varias formas. ¿Cuál querías?',
  whichSheet: 'Este libro tiene varias hojas. ¿Cuál quieres?',
  chooseFirst: 'Elige primero una de las lecturas.',
  help: 'Toca una para cambiarla.',
  actions: 'Acciones',
  title: 'Título',
  restore: 'Recuperar',
  isTitle: 'ahora es el título',
  isRemoved: 'quitada',
  done: 'Listo',
  cancel: 'Cancelar',
  firstIsEntry: (text: string) =>
    `La primera línea, «${text}», se lee como una entrada. Si es el nombre de la lista, úsala como título.`,
  secondIsClue: (text: string, clue: string) =>
    `«${text}» se lee como una entrada, y «${clue}» como su pista. Si no es así, cambia la lectura más arriba.`,
  oddHelp: 'Cambia o quita lo que no sea una entrada.',
  oddOrTitle: 'Si no es una entrada, úsala como título o quítala.',
  withClues: (count: number) => `${entries(count)}, con pistas`,
  makeTitle: (text: string) => `Usar «${text}» como título`,
  odd: (texts: string[]) => `Conviene revisar: ${someOf(texts.map((text) => `«${text}»`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Se leyó una entrada por línea.',
  kept: (separators: Separator[]) =>
    `Se conservan como parte de las entradas: ${listed(separators.map(named))}.`,
  several: (separator: Separator) => `Se leyó como entradas separadas por ${named(separator)}.`,
  withClues: (separator: Separator) =>
    `Se leyó como entradas y sus pistas, separadas por ${named(separator)}.`,
  withoutClues: (separator: Separator) =>
    `Se leyó como columnas separadas por ${named(separator)}, sin pistas.`,
  entriesIn: (column: number) => `Las entradas están en la columna ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `Se omiten las columnas ${someOf(columns)}.` : `Se omite la columna ${columns}.`,
  cutClues: (lines: number[]) =>
    `Las pistas se recortan a ${MAX_CLUE} caracteres en ${lines.length > 1 ? 'las líneas' : 'la línea'} ${someOf(lines)}.`,
  change: 'Leerlo de otra forma',
  shape: 'Cada línea tiene',
  separator: 'Separadas por',
  entryColumn: 'Las entradas están en',
  clueColumn: 'Las pistas están en',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'Sin pistas',
};

export const EDIT_TEXT = {
  back: 'Todas tus listas',
  rename: 'Renombrar',
  needsName: 'La lista necesita un nombre.',
  renamed: 'Se cambió el nombre de la lista.',
  entries: 'Entradas',
  find: 'Buscar una entrada',
  matches: (count: number) => (count ? `${found(count)}.` : 'Ninguna entrada contiene eso.'),
  editEntry: 'Editar entrada',
  clue: 'Pista (opcional)',
  save: 'Guardar',
  remove: 'Quitar',
  lastEntry: 'Una lista necesita al menos una entrada. Si quieres, puedes eliminar la lista entera.',
  changed: (text: string) => `Se guardó «${text}».`,
  removed: (text: string) => `Se quitó «${text}».`,
  add: 'Añadir entradas',
  addThese: 'Añadir a la lista',
  added: (count: number) => `Añadiste ${entries(count)}.`,
  rules: 'Reglas',
  anyLetters: {
    label: 'Aceptar cualquier letra',
    help: 'Para palabras que faltan en nuestros diccionarios. Así, Adivina la palabra acepta cualquier combinación de letras.',
  },
  dictionary: {
    label: 'Usar como diccionario',
    help: 'Así, Adivina la palabra solo acepta como intentos las palabras de esta lista. Si no, acepta también las habituales.',
  },
  relaxedHelp: 'Más turnos para palabras de 3 a 5 letras.',
  shared: 'Las vidas, la dificultad y el modo Relajado son los de tus partidas al azar.',
};

export const SKIP_TEXT = {
  heading: 'Se tomó como encabezado.',
  'no-entry': 'No hay nada en la columna de entradas.',
  damaged: 'Tiene un carácter ilegible.',
  'in-list': 'Ya está en la lista.',
  'secret-without-letters': 'Una entrada necesita al menos una letra.',
  'secret-too-long': `Una entrada puede tener como máximo ${MAX_SECRET} caracteres.`,
  duplicate: (line: number) => `Ya está en la línea ${line}.`,
  playableIn: (language: string) => `Se puede jugar en ${language}.`,
};

const SAVE_AS = 'Guárdalo como «CSV UTF-8» desde una hoja de cálculo, o como texto sin formato en UTF-8';
const OR_PASTE = 'o copia las palabras y pégalas aquí.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `Supera los ${megabytes} MB, lo máximo que se puede leer. Divídelo en listas más pequeñas.`,
  'big-workbook': (megabytes: number) =>
    `Este libro es demasiado grande: más de ${megabytes} MB sin comprimir, o más de 5 millones de celdas en una hoja, contando las vacías. Pasa las palabras a un libro nuevo, ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `En la línea ${numeral(line)} se abren unas comillas que nunca se cierran, y hay una línea muy larga. Ciérralas o quítalas, y reinténtalo.`,
  unreadable: 'La lectura falló. Divídelo en listas más pequeñas y reinténtalo.',
  spreadsheet: `No se puede leer esta hoja de cálculo: está dañada, tiene contraseña o no es un libro .xlsx. Guárdala como .xlsx o como «CSV UTF-8», ${OR_PASTE}`,
  document: `Es un documento con formato. Guárdalo como texto sin formato (.txt) en UTF-8, ${OR_PASTE}`,
  pdf: 'Es un PDF, no texto sin formato. Ábrelo, copia las palabras y pégalas aquí.',
  'not-text': `Este archivo no es texto sin formato: contiene bytes nulos, como las imágenes, los archivos comprimidos y el UTF-16 sin marca de orden de bytes. ${SAVE_AS}.`,
  'not-opened':
    'No se pudo abrir. Puede que sea una carpeta, o que se haya movido o modificado. Vuelve a elegir el archivo.',
  'not-utf-8': (line: number) =>
    `La línea ${numeral(line)} tiene un carácter que no es UTF-8, así que el archivo quizá use una codificación antigua y sus acentos saldrían mal. Si viene de una hoja de cálculo, elige el propio libro (.xlsx). Si no, guárdalo como «CSV UTF-8» o como texto sin formato en UTF-8, ${OR_PASTE}`,
};
