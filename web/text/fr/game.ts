import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, HangmanMode, HangmanRules, Mode } from '../../../shared/game/modes.ts';
import type { HintKind } from '../../../shared/referee/requests.ts';
import { counted, listed } from './locale.ts';

export const HOW_TO_PLAY: Record<HangmanMode, string> = {
  classic: 'Jouez des lettres, ou tentez la réponse. Chaque erreur coûte une vie.',
  pioneers: 'Trouvez un grand nom de l’informatique. Chaque erreur coûte une vie.',
  lives: 'Trouvez la réponse lettre par lettre, avant d’épuiser vos vies.',
  'six-guesses': 'Chaque essai compte, juste ou faux. Ratez la phrase entière, et c’est perdu.',
};

export const FIELD_NAMES: Record<HangmanRules['longGuess'], string> = {
  try: 'Tentez la réponse',
  'all-or-nothing': 'Risquez toute la phrase',
  'first-letter': 'Ou tapez une lettre',
  refused: 'Ou tapez une lettre',
};

export const HANGMAN_TEXT = {
  guess: 'Tenter',
  misses: 'Erreurs',
  tries: 'Essais de réponse entière',
  waitingTry: (text: string) => `${text} attend une réponse.`,
  states: { hit: 'dans le mot', miss: 'absente du mot', pending: 'en attente' },
  blank: 'vide',
  nextWord: ' ; mot suivant : ',
  livesLeft: (count: number) => `${count} ${count > 1 ? 'vies restantes' : 'vie restante'}`,
  guessesLeft: (count: number) => `${count} ${count > 1 ? 'essais restants' : 'essai restant'}`,
  hit: (letter: string, positions: number[]) =>
    `${letter} est dans le mot : ${positions.length > 1 ? 'positions' : 'position'} ${listed(positions)}.`,
  miss: (letter: string) => `${letter} n’est pas dans le mot.`,
  wrongTry: (text: string) => `${text} n’est pas la réponse.`,
  misfit: (wanted: number[], tried: number[]) =>
    `La réponse a ${wanted.join(' + ')} lettres, et votre essai ${tried.join(' + ')}. Il ne vous coûte rien.`,
  won: 'Bravo, vous avez gagné !',
  outOfLives: (answer: string) => `Vous n’avez plus de vies. Le mot était : ${answer}`,
  lost: (answer: string) => `Pas cette fois. La réponse était : ${answer}`,
};

export const HINT_NAMES: Record<HintKind, string> = {
  count: 'Combien de mots possibles ?',
  definition: 'Qu’est-ce que ça veut dire ?',
  letter: 'Montrez-moi une lettre',
};

export const DIFFICULTY_HELP: Record<Difficulty, string> = {
  normal: 'Tous les mots sont permis.',
  hard: 'Les lettres trouvées doivent être réutilisées.',
  strict: 'Chaque essai doit respecter tout ce que vous savez déjà.',
};

export const TOOL_TEXT = {
  warning: (clue: string) => `Vraiment ? ${clue}`,
  hints: 'Indices',
  hintsHelp: 'Chacun en dit un peu plus. Ils ne coûtent pas d’essai, mais figurent dans votre résultat.',
  waiting: 'Demandé, en attente du serveur.',
  giveUpTitle: 'Abandonner ?',
  giveUpHelp: 'Vous verrez la réponse, et la partie sera perdue.',
  giveUp: 'Oui, abandonner',
  keepPlaying: 'Continuer',
  recap: 'Ce que je sais déjà',
  soFar: 'Jusqu’ici',
  elsewhere: 'Dans le mot',
  at: (letter: string, position: number) => `${letter}, en position ${position}`,
  notAt: (letter: string, positions: number[]) => `${letter}, pas en ${listed(positions)}`,
  means: (definition: string) => `Cela veut dire « ${definition} ».`,
  absent: 'Absentes du mot',
  unused: 'Pas essayées',
  none: 'rien encore',
  options: 'Options',
  length: 'Lettres',
  relaxed: 'Détente',
  relaxedHelp: (turns: number, length: number) =>
    `${counted(turns, { one: 'essai', other: 'essais' })} au lieu de ${length}.`,
  difficulty: 'Difficulté',
  onlyLower: 'En cours de partie, elle ne peut que baisser.',
  category: 'Catégorie',
  lives: 'Vies',
  level: 'Mot',
  anyLevel: 'Tous',
  evil: 'Adversaire diabolique',
  evilHelp: 'Il ne choisit aucun mot et esquive tant qu’il peut. En jouant bien, on le bat quand même.',
  nextGame: 'Ces options valent pour votre prochaine partie.',
  play: 'Jouer',
  again: 'Rejouer',
  giveUpFirst: 'Abandonner cette partie',
  needsConnection: 'Cette partie a besoin d’une connexion au serveur.',
  wordsNotKept: 'Les mots de cette langue ne sont pas encore sur cet appareil.',
  carriesOn: 'Elle reprendra toute seule.',
  keepPuzzles: 'Garder les énigmes sur l’appareil',
  playRandom: 'Jouer une partie au hasard',
  result: 'Résultat',
  review: 'Analyse',
  noGame:
    'Cette partie n’est pas sur cet appareil, ou reste masquée tant que quelqu’un d’autre joue son parcours.',
};

export const MODE_HELP: Record<Mode, string> = {
  'guess-the-word':
    'Chaque mot secret a de 3 à 12 lettres et se trouve en proposant des mots entiers. Un prénom convient aussi.',
  classic: 'Le Pendu à six vies, où l’on peut tenter la réponse entière.',
  pioneers: 'Le Pendu avec tout l’alphabet en vue, pour le nom d’un pionnier ou d’une pionnière.',
  lives: 'Le Pendu lettre par lettre, avec autant de vies que vous en accordez.',
  'six-guesses': 'Six essais en tout, justes ou faux. Lettres et espaces seulement.',
};

export const SECRET_TEXT = {
  lead: 'L’un de vous tape une phrase secrète. À l’autre de la trouver.',
  label: 'Phrase secrète',
  language: 'Langue',
  noWords: 'Il n’y a pas de dictionnaire pour cette langue : le Mot mystère accepte donc toutes ses lettres.',
  switchTo: (language: string) => `Passer en ${language}`,
  show: 'Voir',
  hide: 'Cacher',
  start: 'Commencer',
  byLink: 'Votre ami est loin ? Envoyez un lien',
};

export const DAY_TEXT = {
  newDay: 'Un nouveau jour commence.',
  finishYesterday: 'Finir l’énigme d’hier',
  playToday: 'Jouer l’énigme du jour',
};

type Praise = readonly [title: string, line: string];

const guesses = (count: number): string => counted(count, { one: 'essai', other: 'essais' });

export const PRAISE_TEXT = {
  beatEvil: ['Coincé !', 'Vous avez battu l’adversaire diabolique.'],
  firstGuess: ['Incroyable !', 'Trouvé du premier coup.'],
  secondGuess: ['Génial !', 'Deux essais vous ont suffi.'],
  lastGuess: ['Ouf !', 'Trouvé au tout dernier essai.'],
  lastLife: ['Ouf !', 'Gagné avec votre toute dernière vie.'],
  noMisses: ['Sans faute !', 'Pas une seule erreur.'],
  hard: (count: number) => ['Chapeau !', `Gagné en ${guesses(count)}, en mode difficile.`],
  strict: (count: number) => ['Chapeau !', `Gagné en ${guesses(count)}, en mode strict.`],
  hinted: (count: number) => [
    'Et voilà !',
    `Vous avez pris ${counted(count, { one: 'indice', other: 'indices' })} et fait le reste.`,
  ],
  calledIt: (hidden: number) => [
    'Dans le mille !',
    `Trouvé avec ${counted(hidden, { one: 'lettre encore cachée', other: 'lettres encore cachées' })}.`,
  ],
  quick: (count: number) => ['Bien vu !', `Trouvé en seulement ${guesses(count)}.`],
  found: (count: number) => ['Bien joué !', `Trouvé en ${guesses(count)}.`],
  oneMiss: ['Bien vu !', 'Vous n’avez fait qu’une erreur.'],
  livesLeft: (count: number) => [
    'Bien joué !',
    `Il vous restait ${counted(count, { one: 'vie', other: 'vies' })}.`,
  ],
  gaveUp: ['Une autre fois.', 'Il n’y a pas de mal à demander.'],
  lostToEvil: ['Il a filé.', 'L’adversaire diabolique esquive tant qu’il peut.'],
  oneOff: ['Presque.', 'Votre dernier essai était juste à une lettre près.'],
  oneMissing: ['Presque.', 'Il ne manquait qu’une lettre.'],
  boldTry: ['Quelle audace.', 'Il faut du cran pour tout risquer.'],
  lost: ['Bien tenté.', 'Certaines réponses se cachent bien.'],
} satisfies Record<string, Praise | ((count: number) => Praise)>;

export const MARK_LESSONS: Record<Mark, (letter: string) => string> = {
  correct: (letter) => `${letter} est à la bonne place.`,
  present: (letter) => `${letter} est dans le mot, mais ailleurs.`,
  absent: (letter) => `${letter} n’est pas dans le mot.`,
};

export const HANGMAN_LESSONS: Record<HangmanMode, string[]> = {
  classic: [
    'Trouvez le mot caché, lettre par lettre. Chaque erreur coûte une vie et fait avancer le dessin.',
    'Si vous pensez l’avoir, tentez la réponse entière. Une erreur coûte une vie.',
  ],
  pioneers: [
    'Trouvez un pionnier ou une pionnière de l’informatique, lettre par lettre. Chaque erreur coûte une vie et fait avancer le dessin.',
    'Les lettres qui restent sont vertes. Celles que vous essayez sont barrées.',
  ],
  lives: [
    'Trouvez le mot caché, lettre par lettre. Chaque erreur coûte une vie et fait avancer le dessin.',
    'On ne peut pas tenter le mot entier. Une partie peut compter de 1 à 12 vies.',
  ],
  'six-guesses': [
    'Trouvez la phrase d’un ami en six essais. Chaque essai compte, juste ou faux.',
    'Vous pouvez risquer la phrase entière à tout moment, mais une erreur fait perdre aussitôt.',
  ],
};

export const LESSON_TEXT = {
  goal: 'Trouvez le mot caché avant d’épuiser vos essais. Tapez un mot et appuyez sur Entrée : chaque lettre reçoit une marque.',
  known: 'Une petite lettre pâle vous rappelle une place déjà connue. Il faut quand même la taper.',
  blanks:
    'Pour ébaucher une idée, laissez des cases vides avec la touche _ ou la barre d’espace. Remplissez-les avant d’appuyer sur Entrée.',
  solved: 'Toutes les lettres sont à la bonne place. Gagné !',
  repeats: 'Une lettre peut revenir. Chaque exemplaire dans la réponse ne marque qu’un des vôtres.',
  hit: (letter: string) => `${letter} est juste, et prend toutes ses places.`,
  miss: (letter: string) => `${letter} est une erreur.`,
  whole: (answer: string) => `« ${answer} » est la réponse. Gagné !`,
  done: 'Compris',
};

export const WORD_EXAMPLE = { secret: 'plage', guess: 'polir', sketch: 'pl_g' };

export const HANGMAN_EXAMPLES: Record<HangmanMode, { secret: string; guesses: string[] }> = {
  classic: { secret: 'ananas', guesses: ['a', 'e', 'ananas'] },
  pioneers: { secret: 'George Boole', guesses: ['o', 't', 'e'] },
  lives: { secret: 'pomme', guesses: ['m', 's', 'e'] },
  'six-guesses': { secret: 'Bon voyage', guesses: ['o', 't', 'bon voyage'] },
};
