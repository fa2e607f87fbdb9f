import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { counted, dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';

const withGuesses = (count: number): string =>
  `mit ${counted(count, { one: 'Versuch', other: 'Versuchen' })}`;
const withMisses = (count: number): string => `mit ${counted(count, { one: 'Fehler', other: 'Fehlern' })}`;
const games = (count: number): string => counted(count, { one: 'Spiel', other: 'Spiele' });
const days = (count: number): string => counted(count, { one: 'Tag', other: 'Tage' });
const wins = (count: number): string => counted(count, { one: 'Sieg', other: 'Siege' });

const DAYS_REACHED: Record<number, string> = {
  3: 'Ein Hattrick!',
  7: 'Eine ganze Woche!',
  14: 'Zwei ganze Wochen!',
  30: 'Ein ganzer Monat!',
  365: 'Ein ganzes Jahr!',
};

const daysInARow = (count: number): string => `${days(count)} in Folge`;

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Rekord: ${days(best)}` : 'Noch keine Serie'),
    reached: (count: number) => DAYS_REACHED[count] ?? `${days(count)} am Stück!`,
    toGo: (count: number) => `Nächstes Ziel: ${days(count)}`,
  },
  wins: {
    inARow: (count: number) => `${wins(count)} in Folge`,
    none: (best: number) => (best > 0 ? `Rekord: ${wins(best)}` : 'Noch keine Serie'),
    reached: (count: number) => (count === 3 ? 'Ein Hattrick!' : `${wins(count)} am Stück!`),
    toGo: (count: number) => `Nächstes Ziel: ${wins(count)}`,
  },
  startStreak: 'Mit einem Sieg beginnt eine Serie.',
  chart: { guesses: 'Versuche je Sieg', misses: 'Fehler je Sieg' },
  lostBar: (count: number) => `Du hast ${games(count)} verloren.`,
  wonBar: {
    guesses: (count: number, spent: number) => `Du hast ${games(count)} ${withGuesses(spent)} gewonnen.`,
    misses: (count: number, spent: number) => `Du hast ${games(count)} ${withMisses(spent)} gewonnen.`,
  },
  thisGame: 'Dieses Spiel ist mitgezählt.',
  gap: (day: number, lastDate: string, streak: number) =>
    `[Gewinne Nr. ${day}] bis zum ${dayAndMonth(lastDate)}, dann geht deine Serie von ${counted(streak, { one: 'Tag', other: 'Tagen' })} weiter.`,
  saveStreak: (day: number) => `Nr. ${day} nachholen`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Neu in ${hours} Std. ${minutes} Min.` : `Neu in ${minutes} Min.`,
  late: `Mehr als ${GRACE_DAYS} Tage zu spät gewonnen, zählt also nicht für deine Serie.`,
  ready: 'Das heutige ist da',
  random: 'Zufallsspiel',
  grace: `Ein Tagesrätsel zählt für die Tage in Folge, wenn du es spätestens ${GRACE_DAYS} Tage nach seinem Datum gewinnst.`,
  blocked:
    'Der Speicher dieses Browsers lässt sich nicht öffnen, daher werden frühere Spiele nicht angezeigt. Solange das so ist, bleiben neue nur erhalten, bis du die Seite schließt.',
};

export const LOOK_NAMES = {
  won: 'Gewonnen',
  late: 'Spät gewonnen',
  lost: 'Verloren',
  left: 'Angefangen',
  unplayed: 'Nicht gespielt',
};

export const ARCHIVE_TEXT = {
  title: 'Archiv',
  lead: 'Alle Tagesrätsel seit dem ersten. Wähle einen Tag, um zu spielen oder zu sehen, wie es lief.',
  month: 'Monat',
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',
  monthName: (date: string) => monthAndYear(date),
  weekday: (date: string) => shortWeekday(date).slice(0, 2),
  key: 'Legende',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Noch nichts zu zählen',
  empty: 'Beende ein Spiel, dann stehen hier deine Serien und Versuche.',
  bringIn: 'Verlauf importieren',
  unreadable: (count: number) =>
    `Nicht gezählt und unverändert: ${counted(count, { one: 'gespeichertes Spiel', other: 'gespeicherte Spiele' })}, beschädigt oder aus einer neueren Version.`,

  game: 'Spiel',
  allGames: 'Alle Spiele',
  length: 'Länge',
  anyLength: 'Alle',

  played: 'Gespielt',
  winRate: 'Siegquote',
  winsInARow: 'Siegesserie',
  daysInARow: 'Tage in Folge',
  best: (count: number) => `Rekord ${numeral(count)}`,
  wins,
  bestRun: 'Rekord',
  byGame: 'Nach Spiel',

  lost: 'Verloren',
  latest: 'zuletzt',

  mean: { guesses: 'Versuche im Schnitt', misses: 'Fehler im Schnitt' },
  inAWin: 'pro Sieg',
  hintsTaken: 'Genutzte Tipps',
  hintedGames: (hinted: number, all: number) =>
    `in ${numeral(hinted)} von ${counted(all, { one: 'Spiel', other: 'Spielen' })}`,

  skill: 'Dein Können mit der Zeit',
  meanSkill: (mean: number, count: number) =>
    count === 1
      ? `In deinem einzigen bewerteten Spiel lag dein Können bei ${mean}.`
      : `In deinen letzten ${count} bewerteten Spielen lag dein Können im Schnitt bei ${mean}.`,
  steady: (count: number, after: number) =>
    `In den letzten ${count} Spielen lag es bei ${after}, wie in den ${count} davor.`,
  rose: (count: number, after: number, before: number) =>
    `In den letzten ${count} Spielen stieg es auf ${after}, von ${before} in den ${count} davor.`,
  fell: (count: number, after: number, before: number) =>
    `In den letzten ${count} Spielen sank es auf ${after}, von ${before} in den ${count} davor.`,
  scores: (scores: number[]) => `Können je Spiel, das älteste zuerst: ${scores.join(', ')}.`,
  trendKey: `Jeder Punkt ist ein Spiel, die Linie zeigt den Schnitt der jeweils letzten ${SMOOTHING}.`,
  allScored: 'Alle Spiele hier sind bewertet.',
  noneScored:
    'Kein Spiel hier ist bewertet. Der Coach bewertet eins, wo er kann, wenn du sein Ergebnis öffnest.',
  someScored: (scored: number, all: number) =>
    `Der Coach hat ${numeral(scored)} dieser ${numeral(all)} Spiele bewertet. Ein älteres bewertet er, wo er kann, wenn du es wieder öffnest.`,

  openers: 'Beste Startwörter',
  opener: 'Startwort',
  won: 'Siege',
  meanGuesses: 'Versuche im Schnitt',
  openersHelp: `Von den Wörtern, mit denen du mindestens ${FEWEST_OPENINGS}-mal begonnen hast, gewannen diese am häufigsten, bei Gleichstand am schnellsten.`,
  noOpeners: `Beginne ${FEWEST_OPENINGS} Spiele mit demselben Wort, um zu sehen, was es taugt.`,

  hints: (count: number) => counted(count, { one: 'Tipp', other: 'Tipps' }),
  past: 'Frühere Spiele',
  unfinished: 'Angefangen',
  wonWith: {
    guesses: (spent: number) => `Sieg, ${counted(spent, { one: 'Versuch', other: 'Versuche' })}`,
    misses: (spent: number) => `Sieg, ${counted(spent, { other: 'Fehler' })}`,
  },
  carryOn: 'Weiter',
  notCounted: (name: string) => `${name}, wiederholt, nicht gezählt`,
  setAside: (name: string) => `${name}, in einem anderen Spiel beendet`,
  newer: 'Neuere Spiele',
  older: 'Ältere Spiele',
  page: 'Seite',
  of: (pages: number) => `von ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Spiele ${first} bis ${last} von ${all}`,

  backup: 'Verlauf exportieren oder importieren',
};
