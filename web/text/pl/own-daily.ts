import { counted, numeral, shortDate } from './locale.ts';

export const OWN_DAILY_TEXT = {
  untitled: 'Seria bez tytułu',
  lacksLink: 'Ta seria wymaga własnego linku',
  askForLink:
    'Ktoś ułożył tę serię, a jej link nie był tu otwierany. Poproś nadawcę o długi link do serii i otwórz go raz.',
  keysChanged: 'Serwer nie potrafi już otworzyć linku tej serii. Poproś o nowy osobę, która ją ułożyła.',
  needsConnection: 'Ta seria wymaga internetu: tylko serwer może otworzyć jej słowa.',
  willOpen: 'Zagadka otworzy się sama, gdy tylko się da.',
  beginsOn: (date: string) => `Jeszcze się nie zaczęła. Pierwsza zagadka: ${shortDate(date)}.`,
  endedOn: (date: string) => `To już koniec. Ostatnia zagadka: ${shortDate(date)}.`,
  runs: (firstDate: string, lastDate: string) =>
    `Codziennie zagadka od ${shortDate(firstDate)} do ${shortDate(lastDate)}.`,
  waitsOnToday: 'Znajdziesz ją w zakładce Dziś.',
  toToday: 'Zobacz dzisiejsze zagadki',
  todays: 'Zagraj w dzisiejszą zagadkę',
  playLast: 'Zagraj w ostatnią zagadkę',
  openArchive: 'Otwórz jej archiwum',
  lastDay: 'Dziś ostatni dzień',
  isOver: 'Ta seria się skończyła',
  notCounted: 'To twoja seria, więc twoje gry w niej się nie liczą.',
  yours: 'Twoja seria',
  table: 'Tabela wyników',
  getLink: 'Pokaż link',
  leave: 'Usuń z zakładki Dziś',
  rejoin: 'Przywróć do zakładki Dziś',
  isLeft: 'Nie ma jej już w zakładce Dziś. Twoje gry zostają.',
  more: 'Archiwum, tabela i link',
  others: 'Własne serie',
  forget: 'Usuń jej link',
  forgetHelp:
    'To urządzenie nie otworzy już tej serii. Twoje ukończone gry zostają, a link u innych nadal działa.',
  keep: 'Zostaw',
};

export const SET_DAILY_TEXT = {
  title: 'Własna seria zagadek',
  lead: 'Jeden link codziennie otwiera nową zagadkę z twojej listy: dla klubu, klasy albo rodziny.',
  kept: 'Na tym urządzeniu',
  fromList: 'Ułóż nową z listy',
  start: 'Pierwszy dzień',
  badStart: (firstDate: string, lastDate: string) =>
    `Wybierz pierwszy dzień od ${shortDate(firstDate)} do ${shortDate(lastDate)}.`,
  alreadyOpen: 'Dni do dziś włącznie będą otwarte od razu.',
  alreadyOver: 'Skończyłaby się przed dzisiejszym dniem.',
  days: 'Liczba dni',
  badDays: (count: number) => `Wybierz liczbę dni od 1 do ${numeral(count)}.`,
  order: 'Kolejność',
  listed: 'Jak na liście',
  shuffled: 'Losowa',
  clues: 'Pokazuj wskazówki',
  cluesHelp: 'Bez nich link jest krótszy.',
  size: (count: number) =>
    `Razem ${counted(count, { one: 'dzień', few: 'dni', many: 'dni', other: 'dnia' })}.`,
  tooMany: (count: number, most: number) =>
    `Listy wystarczy na ${counted(count, { one: 'dzień', few: 'dni', many: 'dni', other: 'dnia' })}, a seria ma ich najwyżej ${most}.`,
  takesFirst: 'Użyty zostanie tylko początek listy.',
  takesSome: 'Użyta zostanie tylko wylosowana część listy.',
  leftOut: (count: number) => `Pominięte w tej grze: ${numeral(count)}`,
  andMore: (count: number) => `I jeszcze ${numeral(count)}.`,
  noPartner: 'Za mało innych słów ma tę długość.',
  nothingFits: 'Żadne hasło z tej listy nie pasuje do tej gry. Wybierz inną.',
  aboutLength: (count: number) => `Liczba znaków w linku: około ${numeral(count)}.`,
  length: (count: number) => `Liczba znaków w linku: ${numeral(count)}.`,
  qr: 'Kod QR',
  fits: (count: number) => `mieści się (do ${numeral(count)})`,
  tooLong: (count: number) => `za długi (do ${numeral(count)})`,
  shorten:
    'Aby skrócić link, pomiń wskazówki lub weź mniej dni. Długi link można wkleić do dokumentu albo osadzić na własnej stronie.',
  sendOnce: 'Wyślij ten link raz. Kto go otworzy, znajdzie zagadkę każdego dnia w zakładce Dziś.',
  final: 'Po utworzeniu linku serii nie da się już zmienić.',
  another: 'Ułóż kolejną',
};
