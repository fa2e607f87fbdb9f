import { GRACE_DAYS } from '../../../shared/history/days.ts';
import { FEWEST_OPENINGS, SMOOTHING } from '../../../shared/history/habits.ts';
import { dayAndMonth, monthAndYear, numeral, shortWeekday } from './locale.ts';
import { counter, days, games, guesses, hints, inGuesses, misses, withMisses } from './nouns.ts';

const wins = counter('wygrana', 'wygrane', 'wygranych', 'wygranej');
const gamesAsObject = counter('grę', 'gry', 'gier');
const ofGames = counter('gry', 'gier', 'gier');

const DAYS_REACHED: Record<number, string> = {
  3: 'Hat trick!',
  7: 'Cały tydzień!',
  14: 'Całe dwa tygodnie!',
  30: 'Cały miesiąc!',
  365: 'Cały rok!',
};

const daysInARow = (count: number): string => `${days(count)} z rzędu`;

export const HISTORY_TEXT = {
  daysInARow,
  days: {
    inARow: daysInARow,
    none: (best: number) => (best > 0 ? `Rekord: ${days(best)}` : 'Jeszcze bez serii'),
    reached: (count: number) => DAYS_REACHED[count] ?? `${days(count)} bez przerwy!`,
    toGo: (count: number) => `Następny cel: ${days(count)}`,
  },
  wins: {
    inARow: (count: number) => `${wins(count)} z rzędu`,
    none: (best: number) => (best > 0 ? `Rekord: ${wins(best)}` : 'Jeszcze bez serii'),
    reached: (count: number) => (count === 3 ? 'Hat trick!' : `${wins(count)} z rzędu!`),
    toGo: (count: number) => `Następny cel: ${wins(count)}`,
  },
  startStreak: 'Jedna wygrana zaczyna serię.',
  chart: { guesses: 'Próby do wygranej', misses: 'Pudła do wygranej' },
  lostBar: (count: number) => `Przegrano ${gamesAsObject(count)}.`,
  wonBar: {
    guesses: (count: number, spent: number) => `Wygrano ${gamesAsObject(count)} ${inGuesses(spent)}.`,
    misses: (count: number, spent: number) => `Wygrano ${gamesAsObject(count)} ${withMisses(spent)}.`,
  },
  thisGame: 'Wliczając tę grę.',
  gap: (day: number, lastDate: string, streak: number) =>
    `[Wygraj nr ${day}] do ${dayAndMonth(lastDate)}, aby utrzymać serię (${days(streak)}).`,
  saveStreak: (day: number) => `Nadrób nr ${day}`,
  nextIn: (hours: number, minutes: number) =>
    hours ? `Nowa za ${hours} godz. ${minutes} min` : `Nowa za ${minutes} min`,
  late: `Wygrana ponad ${days(GRACE_DAYS)} po terminie, więc nie liczy się do serii.`,
  ready: 'Dzisiejsza już czeka',
  random: 'Losowa gra',
  grace: `Zagadka dnia liczy się do dni z rzędu, jeśli wygrasz ją najpóźniej ${days(GRACE_DAYS)} po jej dacie.`,
  blocked:
    'Nie można otworzyć pamięci tej przeglądarki, więc nie widać wcześniejszych gier. Dopóki się nie otworzy, nowe przetrwają tylko do zamknięcia strony.',
};

export const LOOK_NAMES = {
  won: 'Wygrana',
  late: 'Po terminie',
  lost: 'Przegrana',
  left: 'Zaczęta',
  unplayed: 'Nierozegrana',
};

export const ARCHIVE_TEXT = {
  title: 'Archiwum',
  lead: 'Wszystkie zagadki dnia od pierwszej. Wybierz dzień, by zagrać lub zobaczyć, jak poszło.',
  month: 'Miesiąc',
  earlier: 'Poprzedni miesiąc',
  later: 'Następny miesiąc',
  monthName: (date: string) => monthAndYear(date),
  weekday: (date: string) => shortWeekday(date).replace('.', '').slice(0, 3),
  key: 'Legenda',
};

export const STATISTICS_TEXT = {
  emptyTitle: 'Nie ma jeszcze czego liczyć',
  empty: 'Ukończ grę, a pojawią się tu twoje serie i próby.',
  bringIn: 'Importuj historię',
  unreadable: (count: number) =>
    `Poza statystyką: ${games(count)}. Zapis jest uszkodzony lub z nowszej wersji i zostaje nietknięty.`,

  game: 'Gra',
  allGames: 'Wszystkie gry',
  length: 'Długość',
  anyLength: 'Każda',

  played: 'Gry',
  winRate: 'Wygrane',
  winsInARow: 'Seria',
  daysInARow: 'Dni z rzędu',
  best: (count: number) => `rekord ${numeral(count)}`,
  wins,
  bestRun: 'Rekord',
  byGame: 'Według gry',

  lost: 'Przegrana',
  latest: 'ostatnia',

  mean: { guesses: 'Średnio prób', misses: 'Średnio pudeł' },
  inAWin: 'na wygraną',
  hintsTaken: 'Podpowiedzi',
  hintedGames: (hinted: number, all: number) => `w ${numeral(hinted)} z ${ofGames(all)}`,

  skill: 'Spryt z biegiem czasu',
  meanSkill: (mean: number, count: number) =>
    count === 1
      ? `W jedynej ocenionej grze twój spryt wyniósł ${mean}.`
      : `W ostatnich ${count} ocenionych grach twój spryt wynosi średnio ${mean}.`,
  steady: (count: number, after: number) =>
    `W ostatnich ${count} grach wyniósł ${after}, tak jak w ${count} poprzednich.`,
  rose: (count: number, after: number, before: number) =>
    `W ostatnich ${count} grach wzrósł do ${after}, z ${before} w ${count} poprzednich.`,
  fell: (count: number, after: number, before: number) =>
    `W ostatnich ${count} grach spadł do ${after}, z ${before} w ${count} poprzednich.`,
  scores: (scores: number[]) => `Spryt w każdej grze, od najstarszej: ${scores.join(', ')}.`,
  trendKey: `Każda kropka to gra, a linia to średnia z ${SMOOTHING} ostatnich w danym punkcie.`,
  allScored: 'Każda z tych gier ma ocenę.',
  noneScored: 'Żadna z tych gier nie ma oceny. Trener wystawia ją, jeśli może, gdy otworzysz wynik gry.',
  someScored: (scored: number, all: number) =>
    `Trener ocenił ${numeral(scored)} z ${ofGames(all)}. Starszą oceni, jeśli może, gdy znów ją otworzysz.`,

  openers: 'Najlepsze otwarcia',
  opener: 'Pierwsze słowo',
  won: 'Wygrane',
  meanGuesses: 'Średnio prób',
  openersHelp: `Spośród słów użytych na start co najmniej ${FEWEST_OPENINGS} razy te wygrywały najczęściej, a przy remisie najszybciej.`,
  noOpeners: `Zacznij ${gamesAsObject(FEWEST_OPENINGS)} tym samym słowem, aby zobaczyć, jak się sprawdza.`,

  hints,
  past: 'Poprzednie gry',
  unfinished: 'Zaczęta',
  wonWith: {
    guesses: (spent: number) => `Wygrana, ${guesses(spent)}`,
    misses: (spent: number) => `Wygrana, ${misses(spent)}`,
  },
  carryOn: 'Graj dalej',
  notCounted: (name: string) => `${name}, powtórka, nie liczy się`,
  setAside: (name: string) => `${name}, ukończono w innej grze`,
  newer: 'Nowsze gry',
  older: 'Starsze gry',
  page: 'Strona',
  of: (pages: number) => `z ${numeral(pages)}`,
  showing: (first: number, last: number, all: number) => `Gry od ${first} do ${last} z ${all}`,

  backup: 'Eksport i import historii',
};
