export const LANGUAGE_TEXT = {
  heading: 'Langue',
  interface: 'Menus et messages',
  words: 'Mots à deviner',
  wordsHelp: 'Pour les énigmes du jour et les parties au hasard. Chaque langue a ses propres séries.',
  offline: 'Langues gardées sur cet appareil',
  fetching: 'Téléchargement',
  ready: 'Jouable hors ligne',
  notYet: 'Pas encore téléchargée. Une autre tentative suivra.',
  cannotKeep:
    'À cette adresse, ou dans ce navigateur, le jeu ne peut pas être gardé pour jouer sans connexion.',
};
