import type { LanguageCode } from '../../../shared/game/language.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { Difficulty, KindName } from '../../../shared/game/modes.ts';

export const MODE_NAMES = {
  'guess-the-word': 'Mot mystère',
  classic: 'Classique',
  pioneers: 'Pionniers',
  lives: 'Vies',
  'six-guesses': 'Six essais',
};

export const LANGUAGE: LanguageCode = 'fr';

const s = (count: number): string => (count > 1 ? 's' : '');

export const APP_TEXT = {
  name: 'Last Word',
  today: 'Accueil',
  statistics: 'Statistiques',
  settings: 'Réglages',
  broken: 'Un problème est survenu ici.',
  notLoaded: 'Cette page n’a pas pu se charger.',
  notLoadedOffline: 'Il faut une connexion la première fois.',
  reload: 'Réessayer',
};

export const DAILY_NAMES: Record<KindName, string> = { word: 'Mot du jour', hangman: 'Pendu du jour' };

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  normal: 'Normal',
  hard: 'Difficile',
  strict: 'Strict',
};

export const LEVEL_NAMES = { easy: 'Facile', medium: 'Moyen', tough: 'Corsé' };

export const KIND_NAMES: Record<KindName, string> = { word: 'Mot mystère', hangman: 'Pendu' };

export const PLAY_TEXT = {
  howToPlayEvil: 'Le mot change pour vous échapper. Coincez-le.',
  anyLetters: 'Ce mot n’est pas dans le dictionnaire : toutes les lettres sont acceptées.',
  key: { correct: 'bien placée', present: 'mal placée', absent: 'absente' },
  number: (number: number) => `Nº ${number}`,
  letters: (length: number) => `${length} lettres`,
  anyWord: 'Tous les mots',
  evil: 'Diabolique',
  options: 'Options',
  howToPlay: 'Règles',
  hint: 'Indice',
  recap: 'Récap',
  giveUp: 'Abandon',
  board: 'Grille',
  keyboard: 'Clavier',
  enter: 'Entrée',
  backspace: 'Effacer',
  blank: 'Case vide',
  count: (count: number) => `Encore ${count.toLocaleString('fr')} mot${s(count)} possible${s(count)}.`,
  noneFit: 'Aucun mot de nos listes ne convient.',
  letterAt: (letter: string, position: number) => `La lettre ${position} est ${letter}.`,
  lowered: { normal: 'Vous passez en mode normal.', hard: 'Vous passez en mode difficile.' },
  date: (date: string) =>
    new Date(date).toLocaleDateString('fr', { dateStyle: 'medium', timeZone: 'UTC' }).replace(/^1\b/, '1er'),
  foreignKey: (letter: string) =>
    `« ${letter} » n’est pas une lettre de ce jeu. Changez la langue du clavier.`,
};

export const MARK_NAMES: Record<Mark, string> = {
  correct: 'bien placée',
  present: 'mal placée',
  absent: 'absente du mot',
};

export const WORD_TEXT = {
  howToPlay: (length: number, count: number) =>
    `Devinez le mot de ${length} lettres en ${count} essai${s(count)}.`,
  left: (count: number) => `${count} essai${s(count)} restant${s(count)}`,
  empty: 'vide',
  repeats: (letter: string) =>
    `${letter} a deux marques différentes : chaque ${letter} de la réponse ne marque qu’un des vôtres.`,
  fillBlanks: 'Remplissez d’abord les cases vides.',
  waiting: 'Votre essai précédent attend encore ses marques.',
  won: 'Bravo, vous avez gagné ! Votre score est de 1',
  lost: (answer: string) => `Le mot était ${answer} et votre score est de 0`,
};
