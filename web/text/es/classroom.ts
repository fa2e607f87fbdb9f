import { counted } from './locale.ts';

export const HAND_IN_TEXT = {
  handIn: 'Entregar',
  how: 'Muestra este código a tu docente o envía el enlace.',
  name: 'Tu nombre',
  here: 'Entregar en este dispositivo',
  copy: 'Copiar enlace',
  partial: (count: number, of: number) =>
    `Incluye ${count} de ${of}. Puedes volver a entregar cuando hayas jugado más.`,
};

export const CLASS_TEXT = {
  title: 'Resultados de la clase',
  handedIn: (count: number) => counted(count, { one: 'entrega', other: 'entregas' }),
  empty:
    'Cada estudiante toca «Entregar» en el resumen de la ronda. Escanea el código que aparece, o abre o pega el enlace.',
  roundLink: 'Enlace de la ronda',
  noRound: 'Esta ronda no se creó en este dispositivo, así que sus resultados no están aquí.',
  bringRounds: 'Traer mis rondas',
  cannotRead: 'Aquí no se pueden guardar resultados: el almacenamiento del navegador está bloqueado.',
  cannotSave: 'No se guardó: el almacenamiento de este dispositivo está bloqueado o lleno.',

  scan: 'Escanear códigos',
  paste: 'Pega sus enlaces',
  add: 'Añadir',
  noHandIn: 'No hay ninguna entrega en ese texto.',
  notHandIn: 'Ese código no es una entrega.',
  noName: 'Sin nombre',
  counted: {
    added: (name: string, text: string) => `Entrega de ${name} añadida. ${text}`,
    updated: (name: string, text: string) => `Entrega de ${name} actualizada. ${text}`,
    known: (name: string, text: string) => `La entrega de ${name} ya estaba. ${text}`,
  },
  sums: {
    added: (count: number) => `Entregas añadidas: ${count}.`,
    updated: (count: number) => `Entregas actualizadas: ${count}.`,
    known: (count: number) => counted(count, { one: 'ya estaba.', other: 'ya estaban.' }),
    strays: (count: number) => `${count} enlaces son de otras rondas u otros retos, y no se añadieron.`,
  },
  refused: {
    'other-round': (name: string) => `La entrega de ${name} es de otra ronda, así que no se añadió.`,
    'not-round': (name: string) =>
      `El resultado de ${name} es de un reto diario o de un desafío, así que no se añadió.`,
    misfit: (name: string) =>
      `La entrega de ${name} no encaja con los retos de esta ronda, así que no se añadió.`,
  },
  unread: {
    'cut-short': (count: number) => `Enlaces cortados, sin añadir: ${count}. Pide el enlace completo.`,
    altered: (count: number) => `Enlaces cambiados o dañados, sin añadir: ${count}.`,
    oversized: (count: number) => `Enlaces demasiado largos, sin añadir: ${count}.`,
    newer: (count: number) =>
      `Enlaces de un Last Word más reciente: ${count}. Actualiza este y vuelve a intentarlo.`,
  },

  camera: {
    starting: 'Iniciando la cámara…',
    looking: 'Acerca cada código a la cámara, sin moverlo.',
    insecure: 'El navegador solo permite la cámara en una dirección https://.',
    refused: 'Se denegó la cámara. Permítela para este sitio en los ajustes del navegador.',
    missing: 'No se encontró ninguna cámara en este dispositivo.',
    busy: 'La cámara no da imagen. Puede que otra app la esté usando.',
    'no-reader':
      'El lector de códigos no se cargó. Necesita conexión la primera vez y, en Safari, la versión 16 o posterior.',
  },
  pasteInstead: 'También pueden enviarte sus enlaces, para abrirlos o pegarlos.',
  tryAgain: 'Reintentar',
  done: 'Listo',

  showWords: 'Mostrar las palabras',
  playedHere: 'Esta ronda también se juega en este dispositivo, así que empiezan ocultas.',
  word: (number: number) => `Palabra ${number}`,
  pupil: 'Estudiante',
  solved: 'Resueltos',
  played: 'Jugados',
  result: 'Resultado',
  hints: 'Pistas',
  outcomes: { won: 'Resuelto', lost: 'Fallado', 'gave-up': 'Se rindió' },
  notPlayed: 'Sin entregar',
  spent: {
    guesses: (count: number) => counted(count, { one: 'intento', other: 'intentos' }),
    misses: (count: number) => counted(count, { one: 'fallo', other: 'fallos' }),
  },
  hinted: (count: number) => counted(count, { one: 'pista', other: 'pistas' }),
  tap: 'Toca una marca, un nombre o una palabra para ver los intentos.',
  miss: 'fallo',
  hintsTaken: (text: string) => `Pistas: ${text}`,
  definition: 'La definición.',
  noMoves: 'Estos intentos no cabían en el enlace.',
  movesMisfit: 'Los intentos que lo acompañan no dan este resultado.',

  name: 'Nombre',
  rename: 'Renombrar',
  remove: 'Quitar',
  removeHelp: '¿Quitar sus resultados de este dispositivo? Si entrega de nuevo, volverán.',
  save: 'Guardar',
  cancel: 'Cancelar',

  hardest: 'Las palabras más difíciles',
  missedBy: (count: number, of: number) => `sin resolver: ${count} de ${of}`,
  hintedBy: (count: number, of: number) => `con pista: ${count} de ${of}`,
  onAverage: {
    guesses: (text: string) => `${text} intentos de media`,
    misses: (text: string) => `${text} fallos de media`,
  },
  again: 'Crear una ronda con ellas',
  print: 'Imprimir',
  saveCsv: 'Guardar como CSV',

  seeClass: 'Ver los resultados de la clase',
  handInOf: (name: string) => `Entrega: ${name}`,
  elsewhere: 'Su ronda no se creó en este navegador, así que aquí no se añadió nada.',
  ifPupil: '¿Eres estudiante? Envía este enlace a tu docente.',
  ifTeacher:
    '¿Eres docente? Pega el enlace en los resultados de la ronda, en el dispositivo o la app instalada donde la creaste. O exporta allí tu historial, impórtalo aquí y abre el enlace de nuevo.',
};
