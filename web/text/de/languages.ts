export const LANGUAGE_TEXT = {
  heading: 'Sprache',
  interface: 'Menüs und Meldungen',
  words: 'Wörter zum Raten',
  wordsHelp: 'Für Tagesrätsel und Zufallsspiele. Jede Sprache hat ihre eigenen Serien.',
  offline: 'Sprachen auf diesem Gerät',
  fetching: 'Wird geladen',
  ready: 'Offline spielbar',
  notYet: 'Noch nicht geladen. Ein neuer Versuch folgt.',
  cannotKeep:
    'Unter dieser Adresse oder in diesem Browser lässt sich das Spiel nicht zum Offline-Spielen speichern.',
};
