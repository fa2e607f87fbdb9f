import type { KindName } from '../../../shared/game/modes.ts';
import { counted, listed, numeral } from './locale.ts';

export const FRIENDS_TEXT = {
  title: 'Amis et listes',
  lead: 'Posez une énigme à quelqu’un. Aucun compte n’est nécessaire.',
  challenge: {
    title: 'Lancer un défi',
    help: 'Votre mot ou votre phrase, sous scellé dans un lien pour un ami.',
  },
  pass: {
    title: 'Chacun son tour',
    help: 'Proposez et devinez à tour de rôle sur cet appareil, en comptant les points.',
  },
  lists: { title: 'Vos listes', help: 'Jouez avec vos mots, collés ou tirés d’un fichier.' },
  round: {
    title: 'Créer un parcours',
    help: 'Jusqu’à 50 entrées d’une liste, en un lien ou un code QR pour la classe.',
  },
  paste: 'Collez un lien',
  pasteHelp: 'Il s’ouvre ici, avec votre historique. Le message entier convient.',
  open: 'Ouvrir',
  noLink: 'Il n’y a là aucun lien Last Word.',
  game: 'Jeu',
  relaxedHelp: 'Plus d’essais pour les mots de 3 à 5 lettres.',
  secret: { word: 'Mot secret', hangman: 'Mot secret ou phrase secrète' } satisfies Record<KindName, string>,
  picture: 'Dessin du Pendu',
  clue: 'Indice (facultatif)',
};

export const SET_TEXT = {
  challengeLead: 'Le secret est scellé dans le lien : impossible de l’y lire. Le lien n’expire pas.',
  name: 'Votre nom (facultatif)',
  make: 'Créer le lien',
  making: 'Création…',
  offline: 'Il faut une connexion pour créer un lien.',
  stillHere: 'Votre saisie est toujours là : vous pouvez réessayer.',
  roundReady: 'Votre parcours est prêt',
  challengeReady: 'Votre défi est prêt',
  link: 'Lien',
  copy: 'Copier le lien',
  change: 'Modifier',
  anyLetters:
    'Votre mot n’est pas dans le dictionnaire. La personne qui joue le saura, et pourra proposer n’importe quelles lettres.',
  anyLettersIn: (entries: number[]) =>
    `Hors dictionnaire : ${entries.length > 1 ? 'entrées' : 'entrée'} ${listed(entries)}. Les joueurs le sauront, et pourront proposer n’importe quelles lettres.`,
  qr: 'Code QR du lien',
  scan: 'Scannez pour jouer',
  enlarge: 'Agrandir',
  dense: 'Ce code est dense. Agrandissez-le, ou envoyez le lien.',
  tooLongForQr:
    'Ce parcours est trop long pour un code QR. Envoyez le lien, ou mettez moins d’entrées ou des indices plus courts.',
  roundLead:
    'La classe joue les entrées dans l’ordre à partir d’un seul lien, et chaque élève finit avec un bilan à vous montrer.',
  whichList: 'Avec quelle liste ?',
  noLists: 'Un parcours se crée avec l’une de vos listes, et vous n’en avez pas encore.',
  addList: 'Ajouter une liste',
  noList: 'Cette liste n’est pas sur cet appareil.',
  title: 'Titre',
  entries: 'Entrées',
  size: (count: number) => counted(count, { one: 'entrée', other: 'entrées' }),
  chosen: (count: number, of: number) =>
    `${counted(count, { one: 'entrée choisie', other: 'entrées choisies' })} sur ${numeral(of)}.`,
  most: 'C’est le maximum.',
  leftOut: (count: number) =>
    `${counted(count, { one: 'autre ne convient', other: 'autres ne conviennent' })} pas à ce jeu.`,
  draw: (count: number) => `${count} au hasard`,
  all: 'Toutes',
  none: 'Aucune',
  find: 'Chercher une entrée',
  noMatch: 'Aucune entrée ne correspond.',
  more: 'La liste continue. Cherchez pour trouver la suite.',
  noneChosen: 'Choisissez au moins une entrée qui convient à ce jeu.',
};

export const LINK_TEXT = {
  cutShort: 'Ce lien est incomplet. Redemandez-le, et copiez-le en entier.',
  offline: 'Il faut une connexion pour ouvrir un lien.',
  willOpen: 'Il s’ouvrira tout seul dès que possible.',
  opening: 'Ouverture du lien…',
  challenge: 'Un défi',
  from: (name: string) => `Envoyé par ${name}`,
  reply: 'Défier en retour',
  round: 'Un parcours',
  puzzles: (count: number) => counted(count, { one: 'énigme', other: 'énigmes' }),
  howItGoes:
    'Jouez-les dans l’ordre. À la fin, vous aurez un bilan à montrer, et vous pouvez vous arrêter et revenir à tout moment.',
  name: 'Votre nom (facultatif)',
  start: 'Commencer',
  place: (entry: number, of: number) => `${entry} sur ${of}`,
  next: 'Énigme suivante',
  summary: 'Bilan',
  seeSummary: 'Voir le bilan',
  player: (number: number) => `Joueur ${number}`,
  solved: (won: number, of: number) => `${counted(won, { one: 'résolue', other: 'résolues' })} sur ${of}`,
  toPlay: (count: number) => `Encore ${count} à jouer`,
  carryOn: 'Continuer',
  nextPlayer: 'Joueur suivant',
  answer: 'Réponse',
  result: 'Résultat',
  hints: 'Indices',
  spent: { guesses: 'Essais', misses: 'Erreurs' },
  won: 'Résolue',
  lost: 'Manquée',
  solvedWithHints: (won: number, of: number, hints: number) =>
    `${counted(won, { one: 'résolue', other: 'résolues' })} sur ${of}, ${counted(hints, { one: 'indice', other: 'indices' })}`,
};

export const ROUND_TEXT = {
  who: 'Qui joue ?',
  newHere: 'Si c’est votre première fois, écrivez votre nom et commencez.',
  beenHere: 'Déjà joué ici ?',
  played: (count: number, of: number) => `${counted(count, { one: 'jouée', other: 'jouées' })} sur ${of}`,
  notYou: 'Ce n’est pas vous ?',
  hidden: 'Masquée',
  withheld:
    'Une réponse reste masquée jusqu’à ce que tous ceux qui ont commencé sur cet appareil aient joué son énigme.',
  showAnswers: 'Afficher mes réponses',
  isItYou: 'Est-ce bien vous ?',
  typeOne: 'Écrivez la réponse d’une des énigmes que vous avez jouées',
  notOne: 'Ce n’en est pas une. Essayez-en une autre.',
  itIsMe: 'C’est moi',
  carryOnAs: (name: string) => `Continuer en tant que ${name}`,
  copyScore: 'Copier mon score',
  practise: 'Revoir celles que j’ai manquées',
  practice: 'Entraînement',
  results: 'Résultats',
  keptIn: 'À retrouver dans Amis et listes',
  notKept:
    'Cet appareil n’a pas pu le garder : le stockage est bloqué ou plein. Copiez le lien avant de partir.',
  notHere: 'Ce lien a été créé sur un autre appareil, ou n’est plus gardé ici.',
  made: 'Créés sur cet appareil',
  begun: 'Parcours commencés sur cet appareil',
  players: (count: number) => counted(count, { one: 'joueur', other: 'joueurs' }),
  openAgain: 'Ouvrez son lien pour continuer',
  remove: 'Retirer',
  keep: 'Garder',
  removeRound:
    'Le lien fonctionnera toujours. Cet appareil oubliera les réponses et tout ce qui a été rendu, et ne pourra plus lire de résultats de ce parcours.',
  removeChallenge: 'Le lien fonctionnera toujours. Cet appareil l’oubliera, ainsi que sa réponse.',
  removeBegun:
    'Tous ceux qui ont joué ce parcours ici devront recommencer, et ne pourront plus rendre ce qu’ils ont fait.',
};

export const SPELLING_TEXT = {
  title: 'Pour l’orthographe',
  noHints: 'Sans indices',
  noGivingUp: 'Sans abandon',
  smallLetters: 'Minuscules',
  smallLettersHelp: 'Sur le plateau et les touches, à la place des majuscules.',
  sayAloud: 'Dire chaque mot à voix haute',
  sayAloudHelp:
    'Avec la voix de l’appareil de l’élève, s’il en a une pour cette langue. Les mots arrivent alors sans scellé sur cet appareil, où un élève déterminé pourrait les lire.',
  noVoice: 'Cet appareil n’a pas de voix intégrée pour cette langue et ne peut donc pas dire les mots.',
  soundOn: 'Chaque mot est dit à voix haute. Activez le son.',
  listen: 'Écouter',
};

export const PASS_TEXT = {
  lead: 'À tour de rôle, chacun propose un secret au suivant, qui marque un point s’il le trouve. Pas besoin de connexion.',
  player: (number: number) => `Joueur ${number}`,
  nameOf: (number: number) => `Joueur ou équipe ${number}`,
  add: 'Ajouter un joueur',
  remove: 'Retirer le dernier',
  sameNames: 'Deux joueurs ont le même nom.',
  start: 'Commencer',
  score: 'Score',
  sets: 'propose',
  guesses: 'devine',
  toSet: (setter: string) => `${setter}, proposez un secret`,
  lookAway: (guesser: string) => `${guesser}, ne regardez pas.`,
  toGuess: (guesser: string) => `${guesser} devine`,
  handOver: 'Passer la main',
  next: 'Tour suivant',
  finish: 'Terminer',
  winner: (name: string) => `Victoire : ${name}`,
  draw: (names: string[]) => `Égalité : ${listed(names)}`,
  after: (turns: number) => `Après ${counted(turns, { one: 'tour', other: 'tours' })}.`,
  uneven: 'Tout le monde n’a pas eu autant de tours pour deviner.',
  carryOn: 'Continuer',
  newMatch: 'Nouveau match',
};
