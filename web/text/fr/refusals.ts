import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { codePointOf, type Sentences } from '../../../shared/text/refusals.ts';

const times = (count: number): string => `${count === 1 ? 'une' : count} fois`;

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `« ${character} »` : `le caractère ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `La lettre ${position} doit être ${letter}.`,
  'must-move': ({ letter, position }) => `La lettre ${position} ne peut pas être ${letter}.`,
  'too-few': ({ letter, count }) => `Le mot contient ${letter} au moins ${times(count)}.`,
  'too-many': ({ letter, count }) =>
    count ? `Le mot contient ${letter} seulement ${times(count)}.` : `Le mot ne contient aucun ${letter}.`,
  'game-over': 'Cette partie est terminée.',
  'empty-guess': 'Tapez d’abord un essai.',
  'not-letters': 'N’utilisez que des lettres.',
  'single-letter': 'Tapez une seule lettre.',
  'guess-too-long': `Un essai compte au plus ${MAX_SECRET} caractères.`,
  'repeated-letter': 'Vous avez déjà essayé cette lettre.',
  'repeated-word': 'Vous avez déjà essayé ce mot.',
  'wrong-length': ({ length }) => `Le mot a ${length} lettres.`,
  'not-a-word': ({ word }) => `${word} n’est pas dans la liste de mots.`,
  'cannot-raise': 'En cours de partie, la difficulté ne peut que baisser.',
  'hint-given': 'Vous avez déjà cet indice.',
  'no-definition': 'Il n’y a pas de définition pour celui-ci.',
  'last-letter': 'À vous de trouver la dernière lettre.',
  'evil-hint': 'L’adversaire diabolique dit seulement combien de mots il reste.',
  'board-solved': 'Cette grille est déjà résolue.',
  'too-many-hints': 'Cette partie n’a plus d’indices.',
  'no-hints': 'Les indices sont désactivés dans cette partie.',
  'no-giving-up': 'On ne peut pas abandonner cette partie.',
  'secret-count': 'Il faut 2, 4, 8, 16 ou 32 secrets, un par grille.',
  'repeated-secrets': 'Les secrets doivent être des mots tous différents.',
  'unequal-secrets': 'Les secrets doivent tous avoir la même longueur.',
  'secret-without-letters': 'Le secret doit avoir au moins une lettre.',
  'secret-too-long': `Le secret peut compter au plus ${MAX_SECRET} caractères.`,
  'secret-not-letters': 'Le secret ne peut contenir que des lettres et des espaces.',
  'secret-not-a-word': `Le secret doit être un seul mot de ${WORD_LENGTHS.min} à ${WORD_LENGTHS.max} lettres.`,
  'unreachable-letter': ({ character }) => `Aucune touche ne donne ${nameOf(character)}.`,
  'bad-option': ({ option }) => `L’option « ${option} » ne va pas avec ce type de jeu.`,
  'secret-needed': 'Ce mode demande un secret, tapé par un ami.',
  'no-words': 'Il n’y a pas de mots dans cette langue : il faut le secret d’un ami, ou une liste.',
  'unknown-category': 'Cette catégorie n’existe pas.',
};

export const FAILURE_TEXT = {
  inEntry: (number: number, sentence: string) => `Entrée ${number} : ${sentence}`,
  notOpen: (date: string) => `Aucune énigme du jour n’est ouverte pour le ${date}.`,
  cutShort: 'Ce lien est incomplet.',
  newerLink: 'Ce lien a été créé par une version plus récente du jeu.',
  alteredLink: 'Ce lien a été modifié, ou ne vient pas de ce serveur.',
  alteredToken: 'Ce jeton a été modifié, ou ne vient pas de ce serveur.',
  longRound: 'Ce parcours est trop long pour un lien. Mettez moins d’entrées ou des indices plus courts.',
  longDaily: 'Cette série est trop longue pour un lien. Mettez moins de jours ou des indices plus courts.',
  largeRequest: 'C’est plus que ce que le serveur accepte en une fois.',
  notConfigured: (detail: string) => `Le serveur n’est pas configuré. ${detail}`,
  badRequest: (detail: string) => `Le serveur n’a pas pu traiter cette demande. ${detail}`,
};
