export const PAGE_TEXT = {
  title: 'Last Word : Pendu et Mot mystère',
  description: 'Pendu et Mot mystère. De nouvelles énigmes chaque jour, même hors ligne. Sans pub.',
  tooOld: (safari: string, chrome: string, firefox: string) =>
    `Last Word a besoin de JavaScript, et au moins de Safari ${safari}, Chrome ${chrome} ou Firefox ${firefox}.`,
  card: {
    line: 'Pendu et Mot mystère, de nouvelles énigmes chaque jour.',
    promise: 'Jouable hors ligne. Ni compte, ni pub, ni traceur.',
    words: ['jardin', 'montre', 'mettre', 'lettre'],
  },
  dailyWord: 'Mot du jour',
  dailyHangman: 'Pendu du jour',
  randomWord: 'Mot mystère',
  statistics: 'Statistiques',
  scenes: { word: 'Mot mystère, après trois essais', hangman: 'Pendu, en thème sombre' },
};
