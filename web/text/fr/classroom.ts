import { counted } from './locale.ts';

export const HAND_IN_TEXT = {
  handIn: 'Rendre',
  how: 'Montrez ce code à votre professeur, ou envoyez le lien.',
  name: 'Votre nom',
  here: 'Rendre sur cet appareil',
  copy: 'Copier le lien',
  partial: (count: number, of: number) =>
    `Il en contient ${count} sur ${of}. Vous pourrez rendre la suite plus tard.`,
};

export const CLASS_TEXT = {
  title: 'Résultats de la classe',
  handedIn: (count: number) => counted(count, { one: 'élève a rendu', other: 'élèves ont rendu' }),
  empty:
    'Chaque élève touche « Rendre » dans le bilan du parcours. Scannez le code qui apparaît, ou ouvrez ou collez le lien.',
  roundLink: 'Lien du parcours',
  noRound: 'Ce parcours n’a pas été créé sur cet appareil, donc ses résultats ne sont pas ici.',
  bringRounds: 'Importer mes parcours',
  cannotRead: 'Impossible de garder des résultats ici : le stockage du navigateur est bloqué.',
  cannotSave: 'Rien n’a été enregistré : le stockage de cet appareil est bloqué ou plein.',

  scan: 'Scanner des codes',
  paste: 'Collez leurs liens',
  add: 'Ajouter',
  noHandIn: 'Ce texte ne contient aucun résultat.',
  notHandIn: 'Ce code n’est pas un résultat.',
  noName: 'Sans nom',
  counted: {
    added: (name: string, text: string) => `Résultat ajouté pour ${name} : ${text}`,
    updated: (name: string, text: string) => `Résultat complété pour ${name} : ${text}`,
    known: (name: string, text: string) => `${name} a déjà rendu : ${text}`,
  },
  sums: {
    added: (count: number) => `Élèves ajoutés : ${count}.`,
    updated: (count: number) => `Résultats complétés : ${count}.`,
    known: (count: number) => counted(count, { one: 'avait déjà rendu.', other: 'avaient déjà rendu.' }),
    strays: (count: number) =>
      `${count} liens viennent d’autres parcours ou énigmes, et n’ont pas été ajoutés.`,
  },
  refused: {
    'other-round': (name: string) =>
      `${name} : ce résultat vient d’un autre parcours, et n’a pas été ajouté.`,
    'not-round': (name: string) =>
      `${name} : ce résultat vient d’une énigme du jour ou d’un défi, et n’a pas été ajouté.`,
    misfit: (name: string) =>
      `${name} : ce résultat ne correspond pas aux énigmes du parcours, et n’a pas été ajouté.`,
  },
  unread: {
    'cut-short': (count: number) => `Liens coupés, non ajoutés : ${count}. Demandez le lien entier.`,
    altered: (count: number) => `Liens modifiés ou abîmés, non ajoutés : ${count}.`,
    oversized: (count: number) => `Liens trop longs, non ajoutés : ${count}.`,
    newer: (count: number) =>
      `Liens d’un Last Word plus récent : ${count}. Mettez celui-ci à jour, et réessayez.`,
  },

  camera: {
    starting: 'Démarrage de la caméra…',
    looking: 'Tenez chaque code près de la caméra, sans bouger.',
    insecure: 'Le navigateur n’autorise la caméra qu’à une adresse en https://.',
    refused: 'La caméra a été refusée. Autorisez-la pour ce site dans les réglages du navigateur.',
    missing: 'Aucune caméra n’a été trouvée sur cet appareil.',
    busy: 'La caméra ne donne pas d’image. Une autre appli l’utilise peut-être.',
    'no-reader':
      'Le lecteur de codes ne s’est pas chargé. Il lui faut une connexion la première fois et, dans Safari, la version 16 au moins.',
  },
  pasteInstead: 'Les élèves peuvent aussi vous envoyer leurs liens, à ouvrir ou à coller.',
  tryAgain: 'Réessayer',
  done: 'Terminé',

  showWords: 'Afficher les mots',
  playedHere: 'Ce parcours se joue aussi sur cet appareil, donc ils sont d’abord masqués.',
  word: (number: number) => `Mot ${number}`,
  pupil: 'Élève',
  solved: 'Résolues',
  played: 'Jouées',
  result: 'Résultat',
  hints: 'Indices',
  outcomes: { won: 'Résolue', lost: 'Manquée', 'gave-up': 'Abandon' },
  notPlayed: 'Non rendue',
  spent: {
    guesses: (count: number) => counted(count, { one: 'essai', other: 'essais' }),
    misses: (count: number) => counted(count, { one: 'erreur', other: 'erreurs' }),
  },
  hinted: (count: number) => counted(count, { one: 'indice', other: 'indices' }),
  tap: 'Touchez une case, un nom ou un mot pour voir les essais.',
  miss: 'erreur',
  hintsTaken: (text: string) => `Indices : ${text}`,
  definition: 'La définition.',
  noMoves: 'Ces essais ne tenaient pas dans le lien.',
  movesMisfit: 'Les essais qui l’accompagnent ne donnent pas ce résultat.',

  name: 'Nom',
  rename: 'Renommer',
  remove: 'Retirer',
  removeHelp: 'Retirer ses résultats de cet appareil ? Les rendre à nouveau les fera revenir.',
  save: 'Enregistrer',
  cancel: 'Annuler',

  hardest: 'Les mots les plus durs',
  missedBy: (count: number, of: number) => `manqué par ${count} sur ${of}`,
  hintedBy: (count: number, of: number) => `avec indice : ${count} sur ${of}`,
  onAverage: {
    guesses: (text: string) => `essais en moyenne : ${text}`,
    misses: (text: string) => `erreurs en moyenne : ${text}`,
  },
  again: 'En faire un parcours',
  print: 'Imprimer',
  saveCsv: 'Exporter en CSV',

  seeClass: 'Voir les résultats de la classe',
  handInOf: (name: string) => `Résultat : ${name}`,
  elsewhere: 'Son parcours n’a pas été créé dans ce navigateur, donc rien n’a été ajouté ici.',
  ifPupil: 'Vous êtes élève ? Envoyez ce lien à votre professeur.',
  ifTeacher:
    'Vous enseignez ? Collez le lien dans les résultats du parcours, sur l’appareil ou dans l’appli installée où vous l’avez créé. Ou exportez-y votre historique, importez-le ici, et rouvrez le lien.',
};
