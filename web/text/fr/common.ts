import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'Cette page n’existe pas.',
  home: 'Jouer l’énigme du jour',
  close: 'Fermer',
  share: 'Partager',
  copy: 'Copier',
  copied: 'Copié',
  copyByHand: 'Cela n’a pas marché dans ce navigateur. Sélectionnez le texte et copiez-le vous-même.',
  full: (limit: number) => `La limite de ${limit} caractères est atteinte.`,
};

export const TROUBLE_TEXT = {
  cannotSave:
    'Last Word ne peut rien enregistrer sur cet appareil : son stockage est bloqué ou plein. Vous pouvez quand même jouer, mais les parties déjà enregistrées peuvent ne pas s’afficher pour l’instant.',
  cannotKeep:
    'Vos choix ne dureront que jusqu’à la fermeture de cette page : le stockage du navigateur est bloqué ou plein.',
  notOpenedYet:
    'Vos parties enregistrées ne sont pas encore ouvertes. Fermez les autres onglets de Last Word, s’il y en a.',
  notRead:
    'Vos parties enregistrées ne peuvent pas s’ouvrir, car l’appli ne s’est pas entièrement chargée. Rechargez la page.',
  clockTooEarly:
    'L’horloge de cet appareil est déréglée : sa date précède la première énigme du jour. Merci de la régler.',
  wrongClock: 'La date de cet appareil diffère de celle du serveur : Last Word suit celle du serveur.',
  puzzleChanged: 'L’énigme a changé sur le serveur : votre partie recommence, sans aucune pénalité.',
  unreadableGame:
    'Une partie enregistrée est endommagée, ou vient d’une version plus récente. Elle reste telle quelle.',
  unreadableList:
    'Une liste enregistrée est endommagée, ou vient d’une version plus récente. Elle reste telle quelle.',
};

export const HOLDUP_TEXT = {
  slow: 'En attente du serveur…',
  hung: 'Le serveur tarde à répondre.',
  busy: 'Le serveur reçoit trop de demandes en ce moment.',
  quota: 'Le serveur a dépassé sa limite du jour, jusqu’à minuit UTC.',
  server: 'Le serveur a un problème.',
  app: 'Un problème est survenu dans l’appli. Essayez de recharger.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Potence',
  flower: 'Fleur',
  snowman: 'Bonhomme de neige',
};
