export const PAGE_TEXT = {
  title: 'Last Word: Wortraten und Galgenmännchen',
  description: 'Galgenraten und Wortraten. Jeden Tag neue Rätsel, auch offline. Ohne Werbung.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `Last Word braucht JavaScript und mindestens Safari ${safari}, Chrome ${chrome} oder Firefox ${firefox}.`,
  card: {
    line: 'Galgenraten und Wortraten, jeden Tag mit neuen Rätseln.',
    promise: 'Auch offline. Ohne Konto, Werbung, Tracker.',
    words: ['strand', 'garten', 'winter', 'wetter'],
  },
  dailyWord: 'Tageswort',
  dailyHangman: 'Tagesgalgen',
  randomWord: 'Wortraten',
  statistics: 'Statistik',
  scenes: { word: 'Wortraten nach drei Zügen', hangman: 'Galgenraten im dunklen Design' },
};
