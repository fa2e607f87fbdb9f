export const LANGUAGE_TEXT = {
  heading: 'Język',
  interface: 'Menu i komunikaty',
  words: 'Słowa do zgadywania',
  wordsHelp: 'W zagadkach dnia i grach losowych. Każdy język ma własne serie.',
  offline: 'Języki na tym urządzeniu',
  fetching: 'Pobieranie',
  ready: 'Działa offline',
  notYet: 'Jeszcze nie pobrano. Będzie kolejna próba.',
  cannotKeep: 'Pod tym adresem lub w tej przeglądarce nie da się zachować gry do grania bez internetu.',
};
