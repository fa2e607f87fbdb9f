import { counted, numeral, shortDate } from './locale.ts';

export const OWN_DAILY_TEXT = {
  untitled: 'Série sans titre',
  lacksLink: 'Cette série demande son propre lien',
  askForLink:
    'Quelqu’un a créé cette série, et son lien n’a pas été ouvert ici. Demandez le lien long de la série à la personne qui vous a écrit, et ouvrez-le une fois.',
  keysChanged:
    'Le serveur ne peut plus ouvrir le lien de cette série. Demandez-en un nouveau à la personne qui l’a créée.',
  needsConnection: 'Cette série demande une connexion : seul le serveur peut ouvrir ses mots.',
  willOpen: 'L’énigme s’ouvrira toute seule dès que possible.',
  beginsOn: (date: string) => `Pas encore commencée. La première énigme s’ouvre le ${shortDate(date)}.`,
  endedOn: (date: string) => `C’est terminé. La dernière énigme date du ${shortDate(date)}.`,
  runs: (firstDate: string, lastDate: string) =>
    `Une énigme par jour du ${shortDate(firstDate)} au ${shortDate(lastDate)}.`,
  waitsOnToday: 'Vous la trouverez sur l’Accueil.',
  toToday: 'Voir les énigmes du jour',
  todays: 'Jouer l’énigme du jour',
  playLast: 'Jouer la dernière énigme',
  openArchive: 'Ouvrir ses archives',
  lastDay: 'C’est son dernier jour',
  isOver: 'Cette série est terminée',
  notCounted: 'Vous avez créé cette série : vos parties n’y comptent pas.',
  yours: 'Créée par vous',
  table: 'Classement',
  getLink: 'Voir son lien',
  leave: 'La retirer de l’Accueil',
  rejoin: 'La remettre sur l’Accueil',
  isLeft: 'Elle n’est plus sur l’Accueil. Vos parties sont conservées.',
  more: 'Archives, classement et lien',
  others: 'Vos propres séries',
  forget: 'Supprimer son lien',
  forgetHelp:
    'Cet appareil n’ouvrira plus cette série. Vos parties terminées restent, et le lien des autres fonctionne toujours.',
  keep: 'Le garder',
};

export const SET_DAILY_TEXT = {
  title: 'Votre propre série',
  lead: 'Un seul lien ouvre chaque jour une nouvelle énigme de votre liste, pour un club, une classe ou une famille.',
  kept: 'Sur cet appareil',
  fromList: 'En créer une à partir d’une liste',
  start: 'Premier jour',
  badStart: (firstDate: string, lastDate: string) =>
    `Choisissez un premier jour entre le ${shortDate(firstDate)} et le ${shortDate(lastDate)}.`,
  alreadyOpen: 'Les jours jusqu’à aujourd’hui seront ouverts tout de suite.',
  alreadyOver: 'Elle serait terminée avant aujourd’hui.',
  days: 'Nombre de jours',
  badDays: (count: number) => `Choisissez un nombre de jours de 1 à ${numeral(count)}.`,
  order: 'Ordre',
  listed: 'Comme dans la liste',
  shuffled: 'Au hasard',
  clues: 'Montrer les indices',
  cluesHelp: 'Sans eux, le lien est plus court.',
  size: (count: number) => `${counted(count, { one: 'jour', other: 'jours' })} en tout.`,
  tooMany: (count: number, most: number) =>
    `La liste suffit pour ${counted(count, { one: 'jour', other: 'jours' })}, et une série en compte ${most} au plus.`,
  takesFirst: 'Seul le début de la liste est utilisé.',
  takesSome: 'Seule une partie de la liste est utilisée, tirée au hasard.',
  leftOut: (count: number) => `Entrées écartées de ce jeu : ${numeral(count)}`,
  andMore: (count: number) => `Et ${numeral(count)} de plus.`,
  noPartner: 'Trop peu d’autres mots ont cette longueur.',
  nothingFits: 'Aucune entrée de cette liste ne convient à ce jeu. Choisissez-en un autre.',
  aboutLength: (count: number) => `Le lien fera environ ${numeral(count)} caractères.`,
  length: (count: number) => `Le lien fait ${numeral(count)} caractères.`,
  qr: 'Code QR',
  fits: (count: number) => `passe (jusqu’à ${numeral(count)})`,
  tooLong: (count: number) => `trop long (jusqu’à ${numeral(count)})`,
  shorten:
    'Pour un lien plus court, retirez les indices ou mettez moins de jours. Un lien long peut aller dans un document, ou sur votre site avec le code d’intégration.',
  sendOnce: 'Envoyez ce lien une seule fois. Qui l’ouvre trouve l’énigme de chaque jour sur l’Accueil.',
  final: 'Une série ne peut plus être modifiée une fois son lien créé.',
  another: 'En créer une autre',
};
