export const PAGE_TEXT = {
  title: 'Last Word: zgadywanie słów i wisielec',
  description: 'Wisielec i Zgadnij słowo. Codziennie nowe zagadki, także offline. Bez reklam.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `Last Word wymaga JavaScriptu i co najmniej Safari ${safari}, Chrome ${chrome} lub Firefoksa ${firefox}.`,
  card: {
    line: 'Wisielec i Zgadnij słowo, codziennie nowe zagadki.',
    promise: 'Działa offline. Bez kont, reklam i śledzenia.',
    words: ['kwiaty', 'talerz', 'liczba', 'litera'],
  },
  dailyWord: 'Słowo dnia',
  dailyHangman: 'Wisielec dnia',
  randomWord: 'Zgadnij słowo',
  statistics: 'Statystyki',
  scenes: { word: 'Zgadnij słowo po trzech próbach', hangman: 'Wisielec w ciemnym motywie' },
};
