export const EMBED_TEXT = {
  copy: 'Copier le code d’intégration',
  copied: 'Copié. Collez-le dans le HTML de votre site, là où le jeu doit apparaître.',
  code: 'Code d’intégration',
  open: 'Ouvrir dans Last Word',
  newTab: 'S’ouvre dans un nouvel onglet',
  clickToType: 'Cliquez pour écrire',
  notSaved: 'Non enregistré ici',
  notHere: 'Cette page ne peut pas s’afficher dans un autre site.',
  cutOff: 'Ce site ne laisse pas le jeu joindre son serveur.',
};
