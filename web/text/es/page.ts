export const PAGE_TEXT = {
  title: 'Last Word: Ahorcado y Adivina la palabra',
  description: 'Ahorcado y Adivina la palabra. Retos nuevos cada día, también sin conexión. Sin anuncios.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `Last Word necesita JavaScript y al menos Safari ${safari}, Chrome ${chrome} o Firefox ${firefox}.`,
  card: {
    line: 'Ahorcado y Adivina la palabra, con retos nuevos cada día.',
    promise: 'Funciona sin red. Sin cuentas, anuncios ni rastreo.',
    words: ['pintar', 'fuente', 'cuenta', 'cuento'],
  },
  dailyWord: 'Palabra del día',
  dailyHangman: 'Ahorcado del día',
  randomWord: 'Adivina la palabra',
  statistics: 'Estadísticas',
  scenes: { word: 'Adivina la palabra, tras tres turnos', hangman: 'Ahorcado, con el tema oscuro' },
};
