export const INSTALL_TEXT = {
  title: 'Installer Last Word',
  lead: 'Un geste pour jouer, le plein écran, et les énigmes du jour même sans réseau.',
  install: 'Installer',
  how: 'Comment',
  installed: 'Last Word est installé sur cet appareil.',
  nudge: 'Gardez Last Word sous la main.',
  decline: 'Ne plus proposer l’installation',
  withButton: 'Il occupe environ un mégaoctet, et vos parties et réglages le suivent.',
  fromMenu:
    'Cherchez « Installer », « Ajouter à l’écran d’accueil » ou « Ajouter au Dock » dans le menu du navigateur. À défaut, un favori fera l’affaire.',
  moveHistory: 'Si l’appli est vide, apportez votre historique',
  steps: {
    copy: {
      title: 'Copiez votre historique',
      text: 'L’appli démarre vide : elle ne voit pas les parties jouées dans ce navigateur.',
    },
    save: {
      title: 'Enregistrez votre historique dans un fichier',
      text: 'L’appli démarre vide, et votre historique est trop long pour un copier-coller.',
    },
    choose: {
      title: 'Ouvrez-la, et choisissez le fichier',
      text: 'Touchez « Importer l’historique » au-dessus de la grille, puis « Choisir un fichier ». Vos séries continuent.',
    },
    add: {
      title: 'Ajoutez l’appli à l’écran d’accueil',
      text: 'Touchez le bouton Partager du navigateur, parfois dans son menu, puis « Sur l’écran d’accueil ».',
    },
    paste: {
      title: 'Ouvrez-la, et collez',
      text: 'Touchez « Importer l’historique » au-dessus de la grille, et collez. Vos séries continuent.',
    },
  },
  gathering: 'Collecte de vos parties…',
  saveHistory: 'Aller à votre historique',
  copyHistory: 'Copier mon historique',
  safariForgets:
    'Safari efface l’historique d’un site après une semaine sans visite. Il ne touche pas à une appli installée.',
  keep: {
    warning: 'Ce navigateur efface ce que vous enregistrez ici après une semaine sans visite.',
    install: 'Installer l’appli',
    save: 'Enregistrer une copie',
  },

  playedBefore: 'Déjà joué ?',
  bringHistory: 'Importer l’historique',
};
