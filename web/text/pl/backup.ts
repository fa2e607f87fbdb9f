import { listed } from './locale.ts';
import { counter, games as gamesNamed } from './nouns.ts';

const gamesAsObject = counter('grę', 'gry', 'gier');

const thingsAs =
  (ofGames: typeof gamesNamed, ofLists: typeof gamesNamed) =>
  (games: number, lists: number): string =>
    listed([...(games || !lists ? [ofGames(games)] : []), ...(lists ? [ofLists(lists)] : [])]);

const things = thingsAs(gamesNamed, counter('lista', 'listy', 'list'));
const thingsAsObject = thingsAs(gamesAsObject, counter('listę', 'listy', 'list'));
const records = counter('zapis', 'zapisy', 'zapisów');

const differed = (count: number): string =>
  `${counter('gra potoczyła', 'gry potoczyły', 'gier potoczyło')(count)} się inaczej na każdym z urządzeń. Obie wersje zostają`;

export const BACKUP_TEXT = {
  title: 'Twoja historia',
  lead: 'Jest tylko na tym urządzeniu. Zrób kopię albo przenieś ją na inne.',

  exporting: 'Zabierz ze sobą',
  counting: 'Zbieram twoje gry…',
  holds: (games: number, lists: number) => `${things(games, lists)} na tym urządzeniu.`,
  nothing: 'Na razie pusto. Tu będą się zbierać twoje gry i listy.',
  blocked: 'Pamięć tej przeglądarki jest zablokowana, więc nie ma historii do eksportu.',
  leftOut: (count: number) =>
    `Nie udało się odczytać ${counter('zapisu', 'zapisów', 'zapisów')(count)} (uszkodzenie lub nowsza wersja). Te dane zostaną tutaj, nietknięte.`,
  saveFile: 'Zapisz plik',
  fileName: (date: string) => `last-word-historia-${date}.json`,
  copyLink: 'Kopiuj link',
  copyText: 'Kopiuj jako tekst',
  linkHelp:
    'Otwórz link na drugim urządzeniu albo zachowaj plik. Kto ma jedno lub drugie, zobaczy twoje gry i listy.',
  tooLong:
    'Ta historia jest za długa, by wysłać ją linkiem. Zapisz plik albo skopiuj ją jako tekst i wklej na tej stronie na drugim urządzeniu.',
  fileOnly:
    'Ta historia jest za długa na link i do wklejenia, więc podróżuje w pliku. Kto go ma, zobaczy twoje gry i listy.',

  importing: 'Wczytaj historię',
  importHelp: 'Połączy się z tą, która tu jest. Zagadka rozegrana na obu urządzeniach liczy się raz.',
  chooseFile: 'Wybierz plik',
  paste: 'Albo wklej link lub tekst',
  import: 'Importuj',
  working: 'Importuję…',
  imported: (games: number, lists: number) => `Zaimportowano ${thingsAsObject(games, lists)}.`,
  shelved: (count: number) => `Rundy, własne zagadki dnia i wyniki innych osób: ${count}.`,
  importedShelved: (count: number) =>
    `Zaimportowane rundy, własne zagadki dnia i wyniki innych osób: ${count}.`,
  nothingNew: 'Nie ma nic nowego do importu.',
  known: counter('już tu była.', 'już tu były.', 'już tu było.'),
  clashes: {
    'finished-elsewhere': counter(
      'grę zaczętą tutaj ukończono gdzie indziej, więc widnieje jako ukończona.',
      'gry zaczęte tutaj ukończono gdzie indziej, więc widnieją jako ukończone.',
      'gier zaczętych tutaj ukończono gdzie indziej, więc widnieją jako ukończone.',
    ),
    'finished-twice': (count: number) =>
      `${gamesAsObject(count)} ukończono na obu urządzeniach. Oba wyniki zostają, a liczy się wcześniejszy.`,
    'ours-opens': (count: number) => `${differed(count)}, a otwiera się ta z tego urządzenia.`,
    'theirs-opens': (count: number) => `${differed(count)}, a otwiera się zaimportowana.`,
  },
  skippedDamaged: (count: number) =>
    `Pominięto ${counter('uszkodzony zapis', 'uszkodzone zapisy', 'uszkodzonych zapisów')(count)}.`,
  skippedNewer: (count: number) =>
    `Pominięto ${records(count)} z nowszej wersji Last Word. Zaktualizuj tę i zaimportuj ponownie.`,
  cannotImport:
    'Import się nie zakończył: pamięć urządzenia jest zablokowana lub pełna. Część danych może już tu być. Możesz bezpiecznie spróbować ponownie.',
  faults: {
    empty: 'Nie ma tu nic do importu.',
    'not-history': 'To nie jest historia z Last Word. Użyj pliku lub linku z sekcji „Zabierz ze sobą”.',
    damaged: 'Ta historia jest uszkodzona lub ucięta, więc nic nie zaimportowano. Wyeksportuj ją ponownie.',
    'broken-link':
      'Ten link jest uszkodzony lub ucięty, więc nic nie zaimportowano. Skopiuj go ponownie albo użyj pliku.',
    newer:
      'Ta historia pochodzi z nowszej wersji Last Word, więc nic nie zaimportowano. Zaktualizuj tę i spróbuj ponownie.',
    'too-large': 'W tym linku jest za dużo do rozpakowania, więc nic nie zaimportowano. Użyj pliku.',
    'not-opened': 'Nie udało się odczytać pliku. Wybierz go ponownie.',
  },
  seeStatistics: 'Zobacz statystyki',

  keeping: 'Na tym urządzeniu',
  persistent: 'Przeglądarka obiecała trzymać twoją historię, dopóki jej nie usuniesz.',
  notPersistent:
    'Przeglądarka może usunąć twoją historię, gdy zabraknie jej miejsca, a Safari robi to po tygodniu bez odwiedzin. Bezpieczniej mieć Last Word na ekranie głównym.',
  askToKeep: 'Poproś o zachowanie historii',
  declined: 'Przeglądarka niczego nie obiecała. Co jakiś czas zapisz plik.',

  linkTitle: 'Import historii',
  linkHolds: (games: number, lists: number) => `Ten link zawiera ${thingsAsObject(games, lists)}.`,
  add: 'Dodaj do urządzenia',
  otherWays: 'Importuj inaczej',
};
