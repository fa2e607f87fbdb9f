export const LAYOUT_TITLES = {
  usual: 'Celle de la langue',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'De A à Z',
};

export const SETTINGS_TEXT = {
  look: 'Apparence',
  theme: 'Thème',
  picture: 'Dessin du Pendu',
  highContrast: { label: 'Contraste élevé', help: 'Noir, blanc et traits plus marqués.' },
  keyboard: 'Clavier',
  layout: 'Disposition',
  largeKeys: { label: 'Grandes touches' },
  enterOnRight: { label: 'Entrée à droite', help: 'Échange Entrée et Effacer.' },
  play: 'Jeu',
  warnings: { label: 'Petits rappels', help: 'Signale un mot qui contredit ce que vous savez.' },
  sound: { label: 'Son' },
  vibration: { label: 'Vibration', help: 'Si l’appareil le permet.' },
  device: 'Cet appareil',
  keepPuzzles: {
    label: 'Garder les énigmes sur l’appareil',
    help: 'Les énigmes du jour sont téléchargées dès leur sortie, et chaque essai est vérifié ici. Celles qui sont gardées se jouent sans réseau.',
  },
  keptUpTo: (date: string) => `Cet appareil a toutes les énigmes du jour jusqu’au ${date}.`,
  noneKept: 'Aucune énigme du jour n’est encore gardée.',
  fetching: 'Téléchargement des énigmes du jour…',
  offline: 'Il faut une connexion pour en télécharger d’autres.',
  noRoom: 'Le stockage du navigateur est bloqué ou plein.',
  retrying: 'Last Word réessaiera tout seul.',
  about: 'À propos',
  promise: 'Last Word n’a ni compte, ni publicité, ni traceur. Vos parties restent sur cet appareil.',
  notices: 'Listes de mots et leurs licences',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Clair', dark: 'Sombre' };
