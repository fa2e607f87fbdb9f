import type { KindName, Mode } from '../../../shared/game/modes.ts';
import { counted } from './locale.ts';

export const KIND_HEADINGS: Record<KindName, string> = { word: 'Jeux de lettres', hangman: 'Pendu' };

export const MODE_LINES: Record<Mode, string> = {
  'guess-the-word': 'Des mots de 3 à 12 lettres, sans fin.',
  classic: 'Six vies. Avec ou sans catégorie.',
  pioneers: 'Un grand nom de l’informatique.',
  lives: 'De 1 à 12 vies, au choix.',
  'six-guesses': 'Trouvez la phrase d’un ami.',
};

export const PLACES = {
  friends: { name: 'Amis', line: 'Un défi, ou chacun son tour.' },
  lists: { name: 'Vos listes', line: 'Jouez avec vos propres mots.' },
  table: { name: 'Classement familial', line: 'Comparez vos résultats entre proches.' },
  'own-daily': { name: 'Votre propre série', line: 'Un lien, et une énigme par jour.' },
  archive: { name: 'Archives', line: 'Toutes les énigmes manquées.' },
};

export const DAILY_ACTIONS = { fresh: 'Jouer', playing: 'Continuer', won: 'Résultat', lost: 'Résultat' };

export const WON_WITH: Record<KindName, (spent: number) => string> = {
  word: (turns) => `Trouvé en ${counted(turns, { one: 'essai', other: 'essais' })}`,
  hangman: (misses) =>
    misses ? `Trouvé avec ${counted(misses, { one: 'erreur', other: 'erreurs' })}` : 'Trouvé sans erreur',
};

export const TODAY_TEXT = {
  dailies: 'Les énigmes du jour',
  fresh: 'À vous de jouer',
  lost: 'Pas cette fois',
  streak: (days: number) => `${counted(days, { one: 'jour', other: 'jours' })} de suite`,
  underWay: 'En cours',
  more: 'Autres jeux',
};
