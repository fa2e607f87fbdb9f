import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { listed, numeral } from './locale.ts';
import { entries } from './nouns.ts';

const GAME = 'do gry „Zgadnij słowo”';
const ONE_WORD = `${GAME}, która wymaga jednego słowa od ${WORD_LENGTHS.min} do ${WORD_LENGTHS.max} liter`;

const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `jeszcze ${numeral(items.length - 4)}`] : items);

export const LISTS_TEXT = {
  title: 'Twoje listy',
  lead: 'Słówka na dyktando, rodzinne powiedzonka albo cały słownik. Zostają na tym urządzeniu i działają offline.',
  saved: 'Zapisane',
  newList: 'Nowa lista',
  entries,
  words: {
    none: () => `żadne ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} ${GAME}`,
    all: () => `wszystkie ${GAME}`,
  },
  onlyItsWords: 'własny słownik',
  anyLetters: 'dowolne litery',
  place: (place: number, total: number) => `${numeral(place)} z ${numeral(total)}`,
  done: 'To już cała lista.',
  solved: (count: number, total: number) => `Odgadnięte: ${numeral(count)} z ${numeral(total)}.`,
  daily: 'Utwórz zagadkę dnia',
  round: 'Runda z linku',
  edit: 'Edytuj',
  export: 'Eksportuj',
  delete: 'Usuń',
  undo: 'Cofnij',
  wasSaved: (title: string) => `Zapisano „${title}”.`,
  wasDeleted: (title: string) => `Usunięto „${title}”.`,
  isBack: (title: string) => `Przywrócono „${title}”.`,
  noList: 'Tej listy nie ma na tym urządzeniu.',
  noWords: `Na tej liście nie ma nic ${ONE_WORD}.`,
  cannotOpen: 'Nie można tu trzymać list, bo przeglądarka blokuje pamięć dla tej strony.',
  cannotSave:
    'Nie zapisano: pamięć urządzenia jest zablokowana lub pełna. Nic stąd nie przepadło. Zwolnij miejsce albo pozwól tej stronie zapisywać dane i spróbuj ponownie.',
};

export const IMPORT_TEXT = {
  paste: 'Wpisz lub wklej słowa',
  example: 'latarnia\nwata cukrowa\nsowa - pohukuje nocą',
  pick: 'Wybierz plik',
  drop: 'albo upuść go tu: tekst, CSV lub Excel',
  pasted: 'Wklejony tekst',
  clear: 'Wyczyść',
  oneFile: 'Upuszczaj po jednym pliku.',
  reading: 'Czytam…',
  found: (count: number, skipped: number) => {
    const found = count ? `Znaleziono ${entries(count)}` : 'Nie znaleziono haseł';
    return skipped ? `${found}, pominięto ${numeral(skipped)}.` : `${found}.`;
  },
  usable: {
    none: () => `Wszystkie do Wisielca; żadne ${ONE_WORD}.`,
    some: (count: number) => `Wszystkie do Wisielca; ${numeral(count)} ${GAME}.`,
    all: () => `Wszystkie do Wisielca; wszystkie ${GAME}.`,
  },
  read: 'Odczytane hasła',
  skipped: 'Pominięte',
  columns: { entry: 'Hasło', clue: 'Wskazówka', line: 'Wiersz', text: 'Tekst', reason: 'Powód' },
  name: 'Nazwa',
  untitled: 'Moja lista',
  save: 'Zapisz listę',
  page: 'Strona',
  pageOf: (pages: number) => `z ${numeral(pages)}`,
  pagesOf: (table: string) => `${table}: strony`,
  previous: 'Wstecz',
  next: 'Dalej',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabulatory lub komórki',
  semicolon: 'Średniki',
  bar: 'Pionowe kreski',
  comma: 'Przecinki',
  dash: 'Myślniki',
  sign: 'Inne znaki',
  colon: 'Dwukropki',
  equals: 'Znaki równości',
  bracket: 'Nawiasy',
  stop: 'Kropki',
  slash: 'Ukośniki',
  line: 'Końce wierszy',
  gap: 'Szerokie odstępy',
  space: 'Spacje',
};

const named = (separator: Separator): string => SEPARATOR_NAMES[separator].toLowerCase();

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'Jedno hasło',
  several: 'Kilka haseł',
  columns: 'Hasło i wskazówkę',
};

export const PREVIEW_TEXT = {
  which: 'Można to odczytać na kilka sposobów. O który chodzi?',
  whichSheet: 'Ten skoroszyt ma kilka arkuszy. Który wybierasz?',
  chooseFirst: 'Najpierw wybierz jeden z odczytów.',
  help: 'Dotknij hasła, aby je zmienić.',
  actions: 'Działania',
  title: 'Tytuł',
  restore: 'Przywróć',
  isTitle: 'teraz tytuł',
  isRemoved: 'usunięte',
  done: 'Gotowe',
  cancel: 'Anuluj',
  firstIsEntry: (text: string) =>
    `Pierwszy wiersz, „${text}”, odczytano jako hasło. Jeśli to nazwa listy, ustaw go jako tytuł.`,
  secondIsClue: (text: string, clue: string) =>
    `„${text}” odczytano jako hasło, a „${clue}” jako wskazówkę do niego. Jeśli to błąd, zmień sposób odczytu powyżej.`,
  oddHelp: 'Zmień lub usuń to, co nie jest hasłem.',
  oddOrTitle: 'Jeśli to nie hasło, ustaw je jako tytuł albo usuń.',
  withClues: (count: number) => `${entries(count)}, ze wskazówkami`,
  makeTitle: (text: string) => `Ustaw „${text}” jako tytuł`,
  odd: (texts: string[]) => `Warto sprawdzić: ${someOf(texts.map((text) => `„${text}”`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Odczytano po jednym haśle z wiersza.',
  kept: (separators: Separator[]) => `Częścią haseł pozostają ${listed(separators.map(named))}.`,
  several: (separator: Separator) => `Odczytano same hasła. Rozdzielają je ${named(separator)}.`,
  withClues: (separator: Separator) => `Odczytano hasła ze wskazówkami. Rozdzielają je ${named(separator)}.`,
  withoutClues: (separator: Separator) =>
    `Odczytano kolumny bez wskazówek. Rozdzielają je ${named(separator)}.`,
  entriesIn: (column: number) => `Hasła są w kolumnie ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `Pominięto kolumny ${someOf(columns)}.` : `Pominięto kolumnę ${columns}.`,
  cutClues: (lines: number[]) =>
    `Wskazówki skrócono do ${MAX_CLUE} znaków w ${lines.length > 1 ? 'wierszach' : 'wierszu'} ${someOf(lines)}.`,
  change: 'Odczytaj inaczej',
  shape: 'Każdy wiersz zawiera',
  separator: 'Separator',
  entryColumn: 'Kolumna haseł',
  clueColumn: 'Kolumna wskazówek',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'Bez wskazówek',
};

export const EDIT_TEXT = {
  back: 'Wszystkie listy',
  rename: 'Zmień nazwę',
  needsName: 'Lista musi mieć nazwę.',
  renamed: 'Zmieniono nazwę listy.',
  entries: 'Hasła',
  find: 'Szukaj hasła',
  matches: (count: number) => (count ? `Znaleziono ${entries(count)}.` : 'Żadne hasło tego nie zawiera.'),
  editEntry: 'Edytuj hasło',
  clue: 'Wskazówka (opcjonalnie)',
  save: 'Zapisz',
  remove: 'Usuń',
  lastEntry: 'Lista musi mieć choć jedno hasło. Możesz za to usunąć całą listę.',
  changed: (text: string) => `Zapisano „${text}”.`,
  removed: (text: string) => `Usunięto „${text}”.`,
  add: 'Dodaj hasła',
  addThese: 'Dodaj do listy',
  added: (count: number) => `Dodano ${entries(count)}.`,
  rules: 'Zasady',
  anyLetters: {
    label: 'Przyjmuj dowolne litery',
    help: 'Dla słów, których nie ma w naszych słownikach. „Zgadnij słowo” przyjmie wtedy dowolny ciąg liter.',
  },
  dictionary: {
    label: 'Użyj jako słownika',
    help: '„Zgadnij słowo” przyjmie wtedy tylko słowa z tej listy. W przeciwnym razie przyjmuje też zwykłe słowa.',
  },
  relaxedHelp: 'Więcej prób dla słów od 3 do 5 liter.',
  shared: 'Życia, poziom i „Na luzie” są takie same jak w twoich grach losowych.',
};

export const SKIP_TEXT = {
  heading: 'Uznano za nagłówek.',
  'no-entry': 'Kolumna haseł jest pusta.',
  damaged: 'Zawiera zniekształcony znak.',
  'in-list': 'Już jest na liście.',
  'secret-without-letters': 'Hasło musi mieć choć jedną literę.',
  'secret-too-long': `Hasło może mieć najwyżej ${MAX_SECRET} znaków.`,
  duplicate: (line: number) => `Już jest w wierszu ${line}.`,
  playableIn: (language: string) => `Da się zagrać w języku: ${language}.`,
};

const SAVE_AS = 'Zapisz go w arkuszu jako „CSV UTF-8” lub jako zwykły tekst w UTF-8';
const OR_PASTE = 'albo skopiuj słowa i wklej je tutaj.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `To ponad ${megabytes} MB, a więcej nie da się odczytać. Podziel to na mniejsze listy.`,
  'big-workbook': (megabytes: number) =>
    `Ten skoroszyt jest za duży: ponad ${megabytes} MB po rozpakowaniu albo ponad 5 milionów komórek w arkuszu, licząc puste. Przenieś słowa do nowego skoroszytu ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `W wierszu ${numeral(line)} otwiera się cudzysłów, który nigdzie się nie zamyka, a jeden z wierszy jest bardzo długi. Zamknij go albo usuń i spróbuj ponownie.`,
  unreadable: 'Odczyt się nie udał. Podziel to na mniejsze listy i spróbuj ponownie.',
  spreadsheet: `Nie da się odczytać tego arkusza: jest uszkodzony, chroniony hasłem albo nie jest skoroszytem .xlsx. Zapisz go jako .xlsx lub „CSV UTF-8” ${OR_PASTE}`,
  document: `To sformatowany dokument. Zapisz go jako zwykły tekst (.txt) w UTF-8 ${OR_PASTE}`,
  pdf: 'To PDF, a nie zwykły tekst. Otwórz go, skopiuj słowa i wklej je tutaj.',
  'not-text': `Ten plik nie jest zwykłym tekstem: zawiera bajty zerowe, jak obrazy, archiwa i UTF-16 bez znacznika BOM. ${SAVE_AS}.`,
  'not-opened':
    'Nie udało się tego otworzyć. Może to folder albo plik przeniesiony lub zmieniony. Wybierz plik ponownie.',
  'not-utf-8': (line: number) =>
    `W wierszu ${numeral(line)} jest znak spoza UTF-8, więc plik ma pewnie starsze kodowanie i polskie znaki byłyby zniekształcone. Jeśli pochodzi z arkusza, wybierz sam skoroszyt (.xlsx). W przeciwnym razie zapisz go jako „CSV UTF-8” lub zwykły tekst w UTF-8 ${OR_PASTE}`,
};
