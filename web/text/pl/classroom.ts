import { counter, guesses, hints, misses } from './nouns.ts';

export const HAND_IN_TEXT = {
  handIn: 'Oddaj',
  how: 'Pokaż ten kod nauczycielowi albo wyślij link.',
  name: 'Twoje imię',
  here: 'Oddaj na tym urządzeniu',
  copy: 'Kopiuj link',
  partial: (count: number, of: number) =>
    `Zawiera ${count} z ${of}. Gdy rozegrasz więcej, możesz oddać ponownie.`,
};

export const CLASS_TEXT = {
  title: 'Wyniki klasy',
  handedIn: counter('oddana praca', 'oddane prace', 'oddanych prac'),
  empty:
    'Każdy uczeń dotyka „Oddaj” w podsumowaniu rundy. Zeskanuj kod, który się pojawi, albo otwórz lub wklej link.',
  roundLink: 'Link do rundy',
  noRound: 'Tej rundy nie ułożono na tym urządzeniu, więc nie ma tu jej wyników.',
  bringRounds: 'Przenieś moje rundy',
  cannotRead: 'Nie można tu przechowywać wyników: pamięć przeglądarki jest zablokowana.',
  cannotSave: 'Nie zapisano: pamięć tego urządzenia jest zablokowana lub pełna.',

  scan: 'Skanuj kody',
  paste: 'Wklej linki',
  add: 'Dodaj',
  noHandIn: 'W tym tekście nie ma żadnej pracy.',
  notHandIn: 'Ten kod nie jest oddaną pracą.',
  noName: 'Bez imienia',
  counted: {
    added: (name: string, text: string) => `Dodano: ${name}. ${text}`,
    updated: (name: string, text: string) => `Uzupełniono: ${name}. ${text}`,
    known: (name: string, text: string) => `Już jest: ${name}. ${text}`,
  },
  sums: {
    added: (count: number) => `Dodane prace: ${count}.`,
    updated: (count: number) => `Uzupełnione prace: ${count}.`,
    known: (count: number) => `Dodane już wcześniej: ${count}.`,
    strays: (count: number) => `Pominięte linki z innych rund lub zagadek: ${count}.`,
  },
  refused: {
    'other-round': (name: string) => `${name}: ta praca jest z innej rundy, więc jej nie dodano.`,
    'not-round': (name: string) => `${name}: to wynik zagadki dnia lub wyzwania, więc go nie dodano.`,
    misfit: (name: string) => `${name}: ta praca nie pasuje do zagadek tej rundy, więc jej nie dodano.`,
  },
  unread: {
    'cut-short': (count: number) => `Pominięte ucięte linki: ${count}. Poproś o cały link.`,
    altered: (count: number) => `Pominięte zmienione lub uszkodzone linki: ${count}.`,
    oversized: (count: number) => `Pominięte zbyt długie linki: ${count}.`,
    newer: (count: number) =>
      `Linki z nowszej wersji Last Word: ${count}. Zaktualizuj tę i spróbuj ponownie.`,
  },

  camera: {
    starting: 'Włączam aparat…',
    looking: 'Trzymaj każdy kod blisko aparatu, nieruchomo.',
    insecure: 'Przeglądarka pozwala użyć aparatu tylko pod adresem https://.',
    refused: 'Odmówiono dostępu do aparatu. Zezwól na niego w ustawieniach przeglądarki.',
    missing: 'Nie znaleziono aparatu w tym urządzeniu.',
    busy: 'Aparat nie daje obrazu. Może używa go inna aplikacja.',
    'no-reader':
      'Czytnik kodów się nie wczytał. Za pierwszym razem wymaga połączenia, a w Safari wersji 16 lub nowszej.',
  },
  pasteInstead: 'Uczniowie mogą też wysłać ci linki do otwarcia lub wklejenia.',
  tryAgain: 'Ponów',
  done: 'Gotowe',

  showWords: 'Pokaż hasła',
  playedHere: 'W tę rundę gra się też na tym urządzeniu, więc na początku są ukryte.',
  word: (number: number) => `Hasło ${number}`,
  pupil: 'Uczeń',
  solved: 'Trafione',
  played: 'Rozegrane',
  result: 'Wynik',
  hints: 'Podpowiedzi',
  outcomes: { won: 'Trafione', lost: 'Nietrafione', 'gave-up': 'Poddane' },
  notPlayed: 'Nieoddane',
  spent: {
    guesses: guesses,
    misses: misses,
  },
  hinted: hints,
  tap: 'Dotknij pola, imienia lub hasła, aby zobaczyć próby.',
  miss: 'pudło',
  hintsTaken: (text: string) => `Podpowiedzi: ${text}`,
  definition: 'Definicja.',
  noMoves: 'Te próby nie zmieściły się w linku.',
  movesMisfit: 'Przesłane próby nie dają takiego wyniku.',

  name: 'Imię',
  rename: 'Zmień imię',
  remove: 'Usuń',
  removeHelp: 'Usunąć wyniki tej osoby z urządzenia? Wrócą po ponownym oddaniu.',
  save: 'Zapisz',
  cancel: 'Anuluj',

  hardest: 'Najtrudniejsze hasła',
  missedBy: (count: number, of: number) => `nietrafione: ${count} z ${of}`,
  hintedBy: (count: number, of: number) => `z podpowiedzią: ${count} z ${of}`,
  onAverage: {
    guesses: (text: string) => `średnio ${text} próby`,
    misses: (text: string) => `średnio ${text} pudła`,
  },
  again: 'Ułóż z nich rundę',
  print: 'Drukuj',
  saveCsv: 'Zapisz jako CSV',

  seeClass: 'Zobacz wyniki klasy',
  handInOf: (name: string) => `Praca: ${name}`,
  elsewhere: 'Tej rundy nie ułożono w tej przeglądarce, więc nic tu nie dodano.',
  ifPupil: 'Jesteś uczniem? Wyślij ten link nauczycielowi.',
  ifTeacher:
    'Uczysz tę klasę? Wklej link w wynikach rundy na urządzeniu lub w zainstalowanej aplikacji, gdzie powstała. Albo wyeksportuj tam historię, zaimportuj ją tutaj i otwórz link ponownie.',
};
