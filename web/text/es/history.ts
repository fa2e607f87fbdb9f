import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { counted, dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';

const guesses = (count: number): string => counted(count, { one: 'intento', other: 'intentos' });
const misses = (count: number): string => counted(count, { one: 'fallo', other: 'fallos' });
const games = (count: number): string => counted(count, { one: 'partida', other: 'partidas' });
const days = (count: number): string => counted(count, { one: 'día', other: 'días' });
const wins = (count: number): string => counted(count, { one: 'victoria', other: 'victorias' });
const daysInARow = (count: number): string => counted(count, { one: 'día de racha', other: 'días seguidos' });
const winsInARow = (count: number): string =>
  counted(count, { one: 'victoria de racha', other: 'victorias seguidas' });

const DAYS_REACHED: Record<number, string> = {
  3: '¡Triplete!',
  7: '¡Una semana entera!',
  14: '¡Dos semanas enteras!',
  30: '¡Un mes entero!',
  365: '¡Un año entero!',
};

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Mejor racha: ${days(best)}` : 'Aún sin racha'),
    reached: (count: number) => DAYS_REACHED[count] ?? `¡${daysInARow(count)}!`,
    toGo: (count: number) => `Próxima meta: ${days(count)}`,
  },
  wins: {
    inARow: winsInARow,
    none: (best: number) => (best > 0 ? `Mejor racha: ${wins(best)}` : 'Aún sin racha'),
    reached: (count: number) => (count === 3 ? '¡Triplete!' : `¡${winsInARow(count)}!`),
    toGo: (count: number) => `Próxima meta: ${wins(count)}`,
  },
  startStreak: 'Una victoria inicia una racha.',
  chart: { guesses: 'Intentos para ganar', misses: 'Fallos antes de ganar' },
  lostBar: (count: number) => `Has perdido ${games(count)}.`,
  wonBar: {
    guesses: (count: number, spent: number) => `Has ganado ${games(count)} con ${guesses(spent)}.`,
    misses: (count: number, spent: number) => `Has ganado ${games(count)} con ${misses(spent)}.`,
  },
  thisGame: 'Incluye esta partida.',
  gap: (day: number, lastDate: string, streak: number) =>
    `[Gana el n.º ${day}] a más tardar el ${dayAndMonth(lastDate)} para mantener tu racha de ${days(streak)}.`,
  saveStreak: (day: number) => `Recupera el n.º ${day}`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Otro en ${hours} h ${minutes} min` : `Otro en ${minutes} min`,
  late: `Ganaste con más de ${GRACE_DAYS} días de retraso, así que no cuenta para tu racha.`,
  ready: 'Ya está el de hoy',
  random: 'Partida al azar',
  grace: `Un reto diario cuenta para los días seguidos si lo ganas hasta ${GRACE_DAYS} días después de su fecha.`,
  blocked:
    'No se puede abrir el almacenamiento de este navegador, así que no aparecen las partidas anteriores, si las hay. Hasta que se abra, las nuevas se pierden al cerrar esta página.',
};

export const LOOK_NAMES = {
  won: 'Ganado',
  late: 'Ganado tarde',
  lost: 'Perdido',
  left: 'Sin terminar',
  unplayed: 'Sin jugar',
};

export const ARCHIVE_TEXT = {
  title: 'Archivo',
  lead: 'Todos los retos diarios desde el primero. Elige un día para jugarlo o ver cómo te fue.',
  month: 'Mes',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',
  monthName: (date: string) => monthAndYear(date),
  weekday: (date: string) => shortWeekday(date).slice(0, 2),
  key: 'Leyenda',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Aún no hay nada que contar',
  empty: 'Termina una partida y aquí quedarán tus rachas e intentos.',
  bringIn: 'Importar un historial',
  unreadable: (count: number) =>
    `Sin contar y sin tocar: ${counted(count, { one: 'partida dañada', other: 'partidas dañadas' })} o de una versión más nueva.`,
  game: 'Juego',
  allGames: 'Todos los juegos',
  length: 'Letras',
  anyLength: 'Todas',
  played: 'Jugadas',
  winRate: 'Victorias',
  winsInARow: 'Victorias seguidas',
  daysInARow: 'Días seguidos',
  best: (count: number) => `récord: ${numeral(count)}`,
  wins,
  bestRun: 'Mejor racha',
  byGame: 'Por juego',
  lost: 'Derrota',
  latest: 'última',
  mean: { guesses: 'Media de intentos', misses: 'Media de fallos' },
  inAWin: 'por victoria',
  hintsTaken: 'Pistas usadas',
  hintedGames: (count: number, all: number) => `en ${numeral(count)} de ${games(all)}`,
  skill: 'Evolución de tu destreza',
  meanSkill: (mean: number, count: number) =>
    count === 1
      ? `Tu destreza fue de ${mean} en tu única partida puntuada.`
      : `Tu destreza media es de ${mean} en tus últimas ${count} partidas puntuadas.`,
  steady: (count: number, after: number) =>
    `Fue de ${after} en las últimas ${count} partidas, igual que en las ${count} anteriores.`,
  rose: (count: number, after: number, before: number) =>
    `Subió a ${after} en las últimas ${count} partidas, frente a ${before} en las ${count} anteriores.`,
  fell: (count: number, after: number, before: number) =>
    `Bajó a ${after} en las últimas ${count} partidas, frente a ${before} en las ${count} anteriores.`,
  scores: (scores: number[]) => `Destreza en cada partida, desde la más antigua: ${scores.join(', ')}.`,
  trendKey: `Cada punto es una partida, y la línea es la media de las últimas ${SMOOTHING} en cada momento.`,
  allScored: 'Todas estas partidas tienen puntuación.',
  noneScored:
    'Ninguna de estas partidas tiene puntuación. El entrenador la da, si puede, cuando abres el final de una partida.',
  someScored: (scored: number, all: number) =>
    `El entrenador ha puntuado ${numeral(scored)} de estas ${numeral(all)} partidas. Puntúa las anteriores, si puede, cuando vuelves a abrirlas.`,
  openers: 'Mejores aperturas',
  opener: 'Primera palabra',
  won: 'Ganadas',
  meanGuesses: 'Media de intentos',
  openersHelp: `De las palabras con las que empezaste al menos ${FEWEST_OPENINGS} veces, estas ganaron más a menudo y, en caso de empate, más rápido.`,
  noOpeners: `Empieza ${FEWEST_OPENINGS} partidas con la misma palabra para ver qué tal le va.`,
  hints: (count: number) => counted(count, { one: 'pista', other: 'pistas' }),
  past: 'Partidas anteriores',
  unfinished: 'Sin terminar',
  wonWith: {
    guesses: (spent: number) => `Victoria, ${guesses(spent)}`,
    misses: (spent: number) => `Victoria, ${misses(spent)}`,
  },
  carryOn: 'Continuar',
  notCounted: (name: string) => `${name}, partida repetida, no cuenta`,
  setAside: (name: string) => `${name}, se terminó en otra partida`,
  newer: 'Más recientes',
  older: 'Más antiguas',
  page: 'Página',
  of: (pages: number) => `de ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Partidas ${first} a ${last} de ${all}`,
  backup: 'Exportar o importar tu historial',
};
