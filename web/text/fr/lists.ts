import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { counted, listed, numeral } from './locale.ts';

const ONE_WORD = `un seul mot de ${WORD_LENGTHS.min} à ${WORD_LENGTHS.max} lettres`;

const entries = (count: number): string => counted(count, { one: 'entrée', other: 'entrées' });
const found = (count: number): string => counted(count, { one: 'entrée trouvée', other: 'entrées trouvées' });
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${numeral(items.length - 4)} autres`] : items);

export const LISTS_TEXT = {
  title: 'Vos listes',
  lead: 'Les mots de la dictée, les blagues de la famille ou tout un dictionnaire. Ils restent sur cet appareil et se jouent hors ligne.',
  saved: 'Enregistrées',
  newList: 'Nouvelle liste',
  entries,
  words: {
    none: () => `aucune pour le Mot mystère, qui demande ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} pour le Mot mystère`,
    all: () => 'toutes pour le Mot mystère',
  },
  onlyItsWords: 'son propre dictionnaire',
  anyLetters: 'toutes lettres acceptées',
  place: (place: number, total: number) => `${numeral(place)} sur ${numeral(total)}`,
  done: 'La liste est terminée.',
  solved: (count: number, total: number) => `Vous en avez trouvé ${numeral(count)} sur ${numeral(total)}.`,
  daily: 'Créer une énigme du jour',
  round: 'Parcours par lien',
  edit: 'Modifier',
  export: 'Exporter',
  delete: 'Supprimer',
  undo: 'Annuler',
  wasSaved: (title: string) => `La liste « ${title} » est enregistrée.`,
  wasDeleted: (title: string) => `La liste « ${title} » a été supprimée.`,
  isBack: (title: string) => `La liste « ${title} » est de retour.`,
  noList: 'Cette liste n’est pas sur cet appareil.',
  noWords: `Cette liste n’a rien pour le Mot mystère, qui demande ${ONE_WORD}.`,
  cannotOpen: 'Impossible de garder des listes ici : ce navigateur bloque le stockage pour ce site.',
  cannotSave:
    'Non enregistré : le stockage de l’appareil est bloqué ou plein. Rien ici n’est perdu. Libérez de la place ou autorisez le stockage pour ce site, puis réessayez.',
};

export const IMPORT_TEXT = {
  paste: 'Tapez ou collez vos mots',
  example: 'phare\npomme de terre\nhibou - il hulule la nuit',
  pick: 'Choisir un fichier',
  drop: 'ou déposez-le : texte, CSV ou Excel',
  pasted: 'Texte collé',
  clear: 'Effacer',
  oneFile: 'Déposez un seul fichier à la fois.',
  reading: 'Lecture…',
  found: (count: number, skipped: number) => {
    const start = count ? found(count) : 'Aucune entrée trouvée';
    return skipped ? `${start}, ${counted(skipped, { one: 'ignorée', other: 'ignorées' })}.` : `${start}.`;
  },
  usable: {
    none: () => `Toutes pour le Pendu ; aucune pour le Mot mystère, qui demande ${ONE_WORD}.`,
    some: (count: number) => `Toutes pour le Pendu ; ${numeral(count)} pour le Mot mystère.`,
    all: () => 'Toutes pour le Pendu et pour le Mot mystère.',
  },
  read: 'Entrées lues',
  skipped: 'Ignorées',
  columns: { entry: 'Entrée', clue: 'Indice', line: 'Ligne', text: 'Texte', reason: 'Motif' },
  name: 'Nom',
  untitled: 'Ma liste',
  save: 'Enregistrer',
  page: 'Page',
  pageOf: (pages: number) => `sur ${numeral(pages)}`,
  pagesOf: (table: string) => `${table} : pages`,
  previous: 'Précédente',
  next: 'Suivante',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabulations ou cellules',
  semicolon: 'Points-virgules',
  bar: 'Barres',
  comma: 'Virgules',
  dash: 'Tirets',
  sign: 'Autres signes',
  colon: 'Deux-points',
  equals: 'Signes égal',
  bracket: 'Parenthèses',
  stop: 'Points',
  slash: 'Barres obliques',
  line: 'Retours à la ligne',
  gap: 'Grands espaces',
  space: 'Espaces',
};

const named = (separator: Separator): string => SEPARATOR_NAMES[separator].toLowerCase();

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'Une entrée',
  several: 'Plusieurs entrées',
  columns: 'Une entrée et son indice',
};

export const PREVIEW_TEXT = {
  which: 'Cela peut se lire de plusieurs façons. Laquelle est la bonne ?',
  whichSheet: 'Ce classeur a plusieurs feuilles. Laquelle voulez-vous ?',
  chooseFirst: 'Choisissez d’abord une des lectures.',
  help: 'Touchez-en une pour la modifier.',
  actions: 'Commandes',
  title: 'Titre',
  restore: 'Rétablir',
  isTitle: 'devenue le titre',
  isRemoved: 'retirée',
  done: 'Terminé',
  cancel: 'Annuler',
  firstIsEntry: (text: string) =>
    `La première ligne, « ${text} », est lue comme une entrée. Si c’est le nom de la liste, faites-en le titre.`,
  secondIsClue: (text: string, clue: string) =>
    `« ${text} » est lu comme une entrée, et « ${clue} » comme son indice. Sinon, changez la lecture ci-dessus.`,
  oddHelp: 'Modifiez ou retirez ce qui n’est pas une entrée.',
  oddOrTitle: 'Si ce n’est pas une entrée, faites-en le titre ou retirez-la.',
  withClues: (count: number) => `${entries(count)}, avec indices`,
  makeTitle: (text: string) => `Prendre « ${text} » pour titre`,
  odd: (texts: string[]) => `À vérifier : ${someOf(texts.map((text) => `« ${text} »`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Lu comme une entrée par ligne.',
  kept: (separators: Separator[]) => `Les ${listed(separators.map(named))} font partie des entrées.`,
  several: (separator: Separator) => `Lu comme des entrées séparées par des ${named(separator)}.`,
  withClues: (separator: Separator) =>
    `Lu comme des entrées et leurs indices, séparés par des ${named(separator)}.`,
  withoutClues: (separator: Separator) =>
    `Lu comme des colonnes séparées par des ${named(separator)}, sans indices.`,
  entriesIn: (column: number) => `Les entrées sont dans la colonne ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1
      ? `Les colonnes ${someOf(columns)} sont ignorées.`
      : `La colonne ${columns} est ignorée.`,
  cutClues: (lines: number[]) =>
    `Les indices sont coupés à ${MAX_CLUE} caractères ${lines.length > 1 ? 'aux lignes' : 'à la ligne'} ${someOf(lines)}.`,
  change: 'Lire autrement',
  shape: 'Chaque ligne contient',
  separator: 'Séparateur',
  entryColumn: 'Colonne des entrées',
  clueColumn: 'Colonne des indices',
  column: (number: number, name: string) => `${number} : ${name}`,
  noClues: 'Pas d’indices',
};

export const EDIT_TEXT = {
  back: 'Toutes vos listes',
  rename: 'Renommer',
  needsName: 'Il faut un nom à la liste.',
  renamed: 'La liste a été renommée.',
  entries: 'Entrées',
  find: 'Chercher une entrée',
  matches: (count: number) => (count ? `${found(count)}.` : 'Aucune entrée ne contient cela.'),
  editEntry: 'Modifier l’entrée',
  clue: 'Indice (facultatif)',
  save: 'Enregistrer',
  remove: 'Retirer',
  lastEntry: 'Une liste doit avoir au moins une entrée. Vous pouvez plutôt supprimer toute la liste.',
  changed: (text: string) => `L’entrée « ${text} » est enregistrée.`,
  removed: (text: string) => `L’entrée « ${text} » a été retirée.`,
  add: 'Ajouter des entrées',
  addThese: 'Ajouter à la liste',
  added: (count: number) => counted(count, { one: 'entrée ajoutée.', other: 'entrées ajoutées.' }),
  rules: 'Règles',
  anyLetters: {
    label: 'Accepter toutes les lettres',
    help: 'Pour les mots absents de nos dictionnaires. Le Mot mystère accepte alors n’importe quelle suite de lettres.',
  },
  dictionary: {
    label: 'Utiliser comme dictionnaire',
    help: 'Le Mot mystère n’accepte alors que les mots de cette liste. Sinon, il accepte aussi les mots habituels.',
  },
  relaxedHelp: 'Plus d’essais pour les mots de 3 à 5 lettres.',
  shared: 'Les vies, la difficulté et le mode Détente sont ceux de vos parties au hasard.',
};

export const SKIP_TEXT = {
  heading: 'Prise pour un en-tête.',
  'no-entry': 'Rien dans la colonne des entrées.',
  damaged: 'Contient un caractère illisible.',
  'in-list': 'Déjà dans la liste.',
  'secret-without-letters': 'Une entrée doit avoir au moins une lettre.',
  'secret-too-long': `Une entrée peut compter au plus ${MAX_SECRET} caractères.`,
  duplicate: (line: number) => `Déjà à la ligne ${line}.`,
  playableIn: (language: string) => `Jouable en ${language}.`,
};

const SAVE_AS = 'Enregistrez-le en « CSV UTF-8 » depuis un tableur, ou en texte brut UTF-8';
const OR_PASTE = 'ou copiez les mots et collez-les ici.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `Cela dépasse ${megabytes} Mo, le maximum lisible. Faites-en des listes plus petites.`,
  'big-workbook': (megabytes: number) =>
    `Ce classeur est trop grand : plus de ${megabytes} Mo une fois décompressé, ou plus de 5 millions de cellules sur une feuille, vides comprises. Mettez les mots dans un nouveau classeur, ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `Un guillemet s’ouvre à la ligne ${numeral(line)} sans jamais se refermer, et une ligne est très longue. Fermez-le ou retirez-le, puis réessayez.`,
  unreadable: 'La lecture a échoué. Faites-en des listes plus petites, puis réessayez.',
  spreadsheet: `Ce fichier de tableur est illisible : il est abîmé, protégé par un mot de passe, ou n’est pas un classeur .xlsx. Enregistrez-le en .xlsx ou en « CSV UTF-8 », ${OR_PASTE}`,
  document: `C’est un document mis en forme. Enregistrez-le en texte brut (.txt) UTF-8, ${OR_PASTE}`,
  pdf: 'C’est un PDF, pas du texte brut. Ouvrez-le, copiez les mots et collez-les ici.',
  'not-text': `Ce fichier n’est pas du texte brut : il contient des octets nuls, comme les images, les archives et l’UTF-16 sans indicateur d’ordre des octets. ${SAVE_AS}.`,
  'not-opened':
    'Ouverture impossible. C’est peut-être un dossier, ou le fichier a été déplacé ou modifié. Choisissez-le de nouveau.',
  'not-utf-8': (line: number) =>
    `La ligne ${numeral(line)} contient un caractère qui n’est pas en UTF-8 : le fichier a sans doute un ancien encodage, et ses accents seraient illisibles. S’il vient d’un tableur, choisissez le classeur lui-même (.xlsx). Sinon, enregistrez-le en CSV ou en texte brut UTF-8, ${OR_PASTE}`,
};
