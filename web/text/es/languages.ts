export const LANGUAGE_TEXT = {
  heading: 'Idioma',
  interface: 'Menús y mensajes',
  words: 'Palabras para adivinar',
  wordsHelp: 'Para los retos diarios y las partidas al azar. Cada idioma tiene sus propias rachas.',
  offline: 'Idiomas guardados en este dispositivo',
  fetching: 'Descargando',
  ready: 'Listo para jugar sin conexión',
  notYet: 'Aún sin descargar. Se volverá a intentar.',
  cannotKeep: 'En esta dirección, o en este navegador, el juego no se puede guardar para jugar sin conexión.',
};
