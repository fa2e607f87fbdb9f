import { counted, listed, numeral } from './locale.ts';

export const FAMILY_TEXT = {
  title: 'Classement familial',
  howToBegin:
    'Terminez une énigme du jour, touchez Partager et donnez votre nom. Quand les autres font de même, ouvrez leurs liens ou collez la discussion ci-dessous.',
  blocked: 'Le classement ne peut pas être lu, car le stockage de ce navigateur est bloqué.',
  you: 'Vous',
  me: 'Moi',
  nameless: 'Quelqu’un',
  dailies: 'Énigmes du jour',
  span: 'Période',
  spans: { week: 'Semaine', month: 'Mois' },
  earlier: 'Précédent',
  later: 'Suivant',
  player: 'Joueur',
  columns: { wins: 'Gagnés', streak: 'Série', points: 'Points' },
  scoring:
    'Une victoire vaut 1 point, plus 1 par essai ou vie en réserve, et chaque indice en retire un de cette réserve.',
  points: (count: number) => counted(count, { one: 'point', other: 'points' }),
  wins: (count: number) => counted(count, { one: 'victoire', other: 'victoires' }),
  share: 'Partager le classement',
  dayByDay: 'Jour par jour',
  headToHead: 'Face à face',
  headToHeadHelp: 'Jours devant et jours derrière, quand les deux ont joué.',
  noDuels: 'Aucun jour en commun avec personne sur cette période.',
  duel: (ahead: number, level: number, behind: number) =>
    `Jours devant : ${ahead}. À égalité : ${level}. Derrière : ${behind}.`,
  compareWith: (names: string[]) => `Comparer avec ${listed(names)}`,
  compareMany: (count: number) => `Comparer avec ${count} personnes`,
  sideBySide: 'Côte à côte',
  more: 'Voir plus',
  play: 'Jouer cette énigme',
  finishFirst: 'Terminez cette énigme pour voir leurs essais.',
  nobodyYet: 'Il n’y a encore aucun résultat des autres.',
  noGuesses: 'Ces essais ne tenaient pas dans le lien.',
  notOpened: 'Ces essais ne correspondent pas à la réponse de cette énigme.',
  add: 'Ajouter au classement',
  added: 'Figure maintenant dans votre classement.',
  firstStands: 'Ce lien dit autre chose, mais le premier résultat compte.',
  wasRemoved: 'Non conservé, car vous avez retiré cette personne.',
  notKept: 'Non conservé : le stockage est bloqué ou plein.',
  future:
    'Ce résultat concerne un jour qui n’a pas commencé, donc rien n’a été ajouté. Vérifiez la date de cet appareil.',
  otherDaily: 'La série de quelqu’un',
  lacksDaily:
    'Il manque à cet appareil une série à laquelle ces résultats appartiennent. Demandez son lien à l’expéditeur et ouvrez-le une fois. Les résultats sont conservés.',
  lacksChallenge:
    'Il manque ce défi à cet appareil. Ouvrez son lien pour le jouer, et les essais s’afficheront à la fin.',
  challenges: 'Défis',
  challenge: 'Un défi',
  challengeFrom: (name: string) => `Un défi de ${name}`,
  yourChallenge: 'Votre défi',
};

export const CHAT_TEXT = {
  title: 'Coller la discussion',
  help: 'Copiez un message ou toute la conversation. Les résultats en sont extraits sur cet appareil, et le reste n’est pas conservé.',
  here: 'Collez ici',
  file: 'Ouvrir une discussion en fichier texte',
  reading: 'Lecture…',
  tooLong: 'Cela dépasse 10 Mo, donc rien n’a été ajouté. Collez-le en plusieurs fois.',
  failed: 'Aucun résultat n’a été ajouté : le texte est illisible, ou le stockage est bloqué ou plein.',
  none: 'Il n’y a là aucun résultat. Un lien n’en contient que si son expéditeur a donné son nom.',
  found: (links: number, news: number) =>
    `Liens trouvés : ${numeral(links)}. Nouveaux résultats des autres : ${numeral(news)}.`,
  removed: (count: number) =>
    `Liens écartés parce que vous avez retiré leurs expéditeurs : ${numeral(count)}.`,
  handIns: (count: number) =>
    `Copies d’un parcours, écartées parce qu’elles vont avec les résultats d’une classe : ${numeral(count)}.`,
  toClass: 'Y aller',
  refused: {
    'cut-short': (count: number) => `Liens écartés parce qu’ils sont coupés : ${numeral(count)}.`,
    altered: (count: number) => `Liens écartés parce qu’ils sont modifiés ou abîmés : ${numeral(count)}.`,
    oversized: (count: number) =>
      `Liens écartés parce qu’ils sont trop longs pour un résultat : ${numeral(count)}.`,
    newer: (count: number) =>
      `Liens écartés parce qu’ils demandent un Last Word plus récent : ${numeral(count)}.`,
    future: (count: number) => `Liens écartés parce que leur jour n’a pas commencé : ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'Personnes',
  guests: 'En attente de votre accord',
  guestsHelp:
    'Leurs résultats sont arrivés, mais ne sont pas dans votre classement. Si c’est un proche qui a changé de téléphone, modifiez pour fusionner.',
  add: 'Ajouter',
  addAll: (count: number) => `Ajouter ces ${count} personnes`,
  edit: 'Modifier',
  hidden: 'masqué',
  name: 'Nom',
  nameHelp: 'Il figure dans votre classement, même quand vous le partagez.',
  myNameHelp:
    'Il part dans les liens que vous partagez, avec vos résultats. Vous pouvez le désactiver en partageant.',
  saveName: 'Enregistrer le nom',
  hide: 'Masquer',
  hideHelp: 'Ses résultats restent conservés.',
  sameAs: 'La même personne que',
  nobody: 'Personne',
  merge: 'Fusionner',
  mergeHelp: 'Pour un nouveau téléphone ou un autre navigateur. C’est réversible.',
  separate: (name: string) => `Annuler la fusion avec ${name}`,
  remove: 'Retirer…',
  removeHelp:
    'Ses résultats seront effacés. Son nom restera sur cet appareil et dans vos exports, marqué comme retiré, et ses liens seront écartés des discussions que vous collez. Pour rajouter cette personne, ouvrez un de ses liens.',
  yesRemove: 'Oui, retirer',
  keep: 'Garder',
};
