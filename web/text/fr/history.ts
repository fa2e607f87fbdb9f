import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { counted, dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';

const guesses = (count: number): string => counted(count, { one: 'essai', other: 'essais' });
const misses = (count: number): string => counted(count, { one: 'erreur', other: 'erreurs' });
const games = (count: number): string => counted(count, { one: 'partie', other: 'parties' });
const days = (count: number): string => counted(count, { one: 'jour', other: 'jours' });
const wins = (count: number): string => counted(count, { one: 'victoire', other: 'victoires' });
const daysInARow = (count: number): string => `${days(count)} de suite`;
const winsInARow = (count: number): string => `${wins(count)} de suite`;

const DAYS_REACHED: Record<number, string> = {
  3: 'Un triplé !',
  7: 'Toute une semaine !',
  14: 'Deux semaines entières !',
  30: 'Tout un mois !',
  365: 'Toute une année !',
};

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Record : ${days(best)}` : 'Pas encore de série'),
    reached: (count: number) => DAYS_REACHED[count] ?? `${days(count)} d’affilée !`,
    toGo: (count: number) => `Prochain cap : ${days(count)}`,
  },
  wins: {
    inARow: winsInARow,
    none: (best: number) => (best > 0 ? `Record : ${wins(best)}` : 'Pas encore de série'),
    reached: (count: number) => (count === 3 ? 'Un triplé !' : `${wins(count)} d’affilée !`),
    toGo: (count: number) => `Prochain cap : ${wins(count)}`,
  },
  startStreak: 'Une victoire lance une série.',
  chart: { guesses: 'Essais pour gagner', misses: 'Erreurs avant de gagner' },
  lostBar: (count: number) => `Vous avez perdu ${games(count)}.`,
  wonBar: {
    guesses: (count: number, spent: number) => `Vous avez gagné ${games(count)} en ${guesses(spent)}.`,
    misses: (count: number, spent: number) => `Vous avez gagné ${games(count)} avec ${misses(spent)}.`,
  },
  thisGame: 'Cette partie comprise.',
  gap: (day: number, lastDate: string, streak: number) =>
    `[Gagnez le nº ${day}] au plus tard le ${dayAndMonth(lastDate)} pour poursuivre votre série de ${days(streak)}.`,
  saveStreak: (day: number) => `Rattraper le nº ${day}`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Suivant dans ${hours} h ${minutes} min` : `Suivant dans ${minutes} min`,
  late: `Gagné avec plus de ${GRACE_DAYS} jours de retard : cela ne compte pas pour votre série.`,
  ready: 'Celui du jour est prêt',
  random: 'Partie au hasard',
  grace: `Une énigme du jour compte pour les jours de suite si vous la gagnez dans les ${GRACE_DAYS} jours suivant sa date.`,
  blocked:
    'Le stockage de ce navigateur ne s’ouvre pas, donc vos éventuelles parties précédentes ne s’affichent pas. Tant qu’il reste fermé, les nouvelles sont perdues à la fermeture de cette page.',
};

export const LOOK_NAMES = {
  won: 'Gagné',
  late: 'Gagné en retard',
  lost: 'Perdu',
  left: 'Inachevé',
  unplayed: 'Pas joué',
};

export const ARCHIVE_TEXT = {
  title: 'Archives',
  lead: 'Toutes les énigmes du jour depuis la première. Choisissez une date pour la jouer, ou revoir votre partie.',
  month: 'Mois',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  monthName: (date: string) => monthAndYear(date),
  weekday: (date: string) => shortWeekday(date).slice(0, 2),
  key: 'Légende',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Rien à compter pour l’instant',
  empty: 'Terminez une partie, et vos séries et vos essais s’inscriront ici.',
  bringIn: 'Importer un historique',
  unreadable: (count: number) =>
    `Hors décompte, et sans modification : ${counted(count, { one: 'partie endommagée', other: 'parties endommagées' })} ou d’une version plus récente.`,
  game: 'Jeu',
  allGames: 'Tous les jeux',
  length: 'Longueur',
  anyLength: 'Toutes',
  played: 'Parties',
  winRate: 'Réussite',
  winsInARow: 'Victoires de suite',
  daysInARow: 'Jours de suite',
  best: (count: number) => `record : ${numeral(count)}`,
  wins,
  bestRun: 'Record',
  byGame: 'Par jeu',
  lost: 'Perdu',
  latest: 'dernière',
  mean: { guesses: 'Essais en moyenne', misses: 'Erreurs en moyenne' },
  inAWin: 'par victoire',
  hintsTaken: 'Indices pris',
  hintedGames: (count: number, all: number) => `dans ${games(count)} sur ${numeral(all)}`,
  skill: 'Évolution de l’habileté',
  meanSkill: (mean: number, count: number) =>
    count === 1
      ? `Votre habileté était de ${mean} dans votre seule partie notée.`
      : `Votre habileté moyenne est de ${mean} sur vos ${count} dernières parties notées.`,
  steady: (count: number, after: number) =>
    `Elle était de ${after} sur les ${count} dernières parties, comme sur les ${count} précédentes.`,
  rose: (count: number, after: number, before: number) =>
    `Elle est montée à ${after} sur les ${count} dernières parties, contre ${before} sur les ${count} précédentes.`,
  fell: (count: number, after: number, before: number) =>
    `Elle est descendue à ${after} sur les ${count} dernières parties, contre ${before} sur les ${count} précédentes.`,
  scores: (scores: number[]) => `Habileté par partie, depuis la plus ancienne : ${scores.join(', ')}.`,
  trendKey: `Chaque point est une partie, et la courbe suit la moyenne des ${SMOOTHING} dernières.`,
  allScored: 'Toutes ces parties sont notées.',
  noneScored:
    'Aucune de ces parties n’est notée. Le coach donne une note, s’il le peut, quand vous ouvrez la fin d’une partie.',
  someScored: (scored: number, all: number) =>
    `Le coach a noté ${numeral(scored)} de ces ${numeral(all)} parties. Il note les plus anciennes, s’il le peut, quand vous les rouvrez.`,
  openers: 'Meilleures ouvertures',
  opener: 'Premier mot',
  won: 'Gagnées',
  meanGuesses: 'Essais moyens',
  openersHelp: `Parmi les mots par lesquels vous avez commencé au moins ${FEWEST_OPENINGS} fois, ceux-ci ont gagné le plus souvent, puis le plus vite.`,
  noOpeners: `Commencez ${FEWEST_OPENINGS} parties par le même mot pour voir ce qu’il vaut.`,
  hints: (count: number) => counted(count, { one: 'indice', other: 'indices' }),
  past: 'Parties passées',
  unfinished: 'Inachevée',
  wonWith: {
    guesses: (spent: number) => `Gagné, ${guesses(spent)}`,
    misses: (spent: number) => `Gagné, ${misses(spent)}`,
  },
  carryOn: 'Continuer',
  notCounted: (name: string) => `${name}, rejoué, non compté`,
  setAside: (name: string) => `${name}, terminé dans une autre partie`,
  newer: 'Plus récentes',
  older: 'Plus anciennes',
  page: 'Page',
  of: (pages: number) => `sur ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Parties ${first} à ${last} sur ${all}`,
  backup: 'Exporter ou importer l’historique',
};
