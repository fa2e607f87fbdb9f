import { listed, numeral } from './locale.ts';
import { counter } from './nouns.ts';

export const FAMILY_TEXT = {
  title: 'Tabela rodzinna',
  howToBegin:
    'Skończ zagadkę dnia, dotknij Udostępnij i podaj imię. Gdy inni zrobią to samo, otwórz ich linki albo wklej czat poniżej.',
  blocked: 'Nie można odczytać tabeli, bo pamięć tej przeglądarki jest zablokowana.',
  you: 'Ty',
  me: 'Ja',
  nameless: 'Ktoś',
  dailies: 'Zagadki dnia',
  span: 'Okres',
  spans: { week: 'Tydzień', month: 'Miesiąc' },
  earlier: 'Wcześniej',
  later: 'Później',
  player: 'Gracz',
  columns: { wins: 'Wygr.', streak: 'Seria', points: 'Punkty' },
  scoring:
    'Wygrana to 1 punkt i po 1 za każdą próbę lub życie w zapasie, a każda podpowiedź zmniejsza ten zapas o jeden.',
  points: (count: number) => counter('punkt', 'punkty', 'punktów')(count),
  wins: (count: number) => counter('wygrana', 'wygrane', 'wygranych')(count),
  share: 'Udostępnij tabelę',
  dayByDay: 'Dzień po dniu',
  headToHead: 'Pojedynki',
  headToHeadHelp: 'Dni lepsze i gorsze, gdy grały obie osoby.',
  noDuels: 'W tym okresie nie ma wspólnych dni.',
  duel: (ahead: number, level: number, behind: number) =>
    `Dni lepsze: ${ahead}. Remisy: ${level}. Gorsze: ${behind}.`,
  compareWith: (names: string[]) => `Porównaj: ${listed(names)}`,
  compareMany: (count: number) => `Porównaj z ${count} osobami`,
  sideBySide: 'Obok siebie',
  more: 'Pokaż więcej',
  play: 'Zagraj',
  finishFirst: 'Skończ tę zagadkę, aby zobaczyć próby innych.',
  nobodyYet: 'Nie ma tu jeszcze wyników innych osób.',
  noGuesses: 'Te próby nie zmieściły się w linku.',
  notOpened: 'Te próby nie pasują do hasła tej zagadki.',
  add: 'Dodaj do tabeli',
  added: 'Dodano do twojej tabeli.',
  firstStands: 'Ten link mówi co innego, ale liczy się pierwszy wynik.',
  wasRemoved: 'Nie zapisano, bo ta osoba została usunięta.',
  notKept: 'Nie zapisano: pamięć jest zablokowana lub pełna.',
  future:
    'Ten wynik dotyczy dnia, który się jeszcze nie zaczął, więc nic nie dodano. Sprawdź datę na tym urządzeniu.',
  otherDaily: 'Czyjaś własna seria',
  lacksDaily:
    'Na tym urządzeniu brakuje serii, do której należą te wyniki. Poproś nadawcę o jej link i otwórz go raz. Wyniki zostaną zachowane.',
  lacksChallenge:
    'Na tym urządzeniu brakuje tego wyzwania. Otwórz jego link i zagraj, a potem zobaczysz próby.',
  challenges: 'Wyzwania',
  challenge: 'Wyzwanie',
  challengeFrom: (name: string) => `Wyzwanie od: ${name}`,
  yourChallenge: 'Twoje wyzwanie',
};

export const CHAT_TEXT = {
  title: 'Wklej czat',
  help: 'Skopiuj jedną wiadomość albo całą rozmowę. Wyniki zostaną wybrane na tym urządzeniu, a reszta nie będzie zapisana.',
  here: 'Wklej tutaj',
  file: 'Otwórz plik tekstowy z czatem',
  reading: 'Czytam…',
  tooLong: 'To ponad 10 MB, więc nic nie dodano. Wklej to w częściach.',
  failed: 'Nie dodano wyników: nie udało się odczytać tekstu albo pamięć jest zablokowana lub pełna.',
  none: 'Nie ma tam żadnego wyniku. Link zawiera wynik tylko wtedy, gdy nadawca podał imię.',
  found: (links: number, news: number) =>
    `Znalezione linki: ${numeral(links)}. Nowe wyniki innych osób: ${numeral(news)}.`,
  removed: (count: number) => `Linki pominięte, bo pochodzą od usuniętych osób: ${numeral(count)}.`,
  handIns: (count: number) =>
    `Oddane prace z rundy, pominięte, bo należą do wyników klasy: ${numeral(count)}.`,
  toClass: 'Przejdź tam',
  refused: {
    'cut-short': (count: number) => `Linki pominięte, bo są ucięte: ${numeral(count)}.`,
    altered: (count: number) => `Linki pominięte, bo są zmienione lub uszkodzone: ${numeral(count)}.`,
    oversized: (count: number) => `Linki pominięte, bo są za długie jak na wynik: ${numeral(count)}.`,
    newer: (count: number) => `Linki pominięte, bo wymagają nowszego Last Word: ${numeral(count)}.`,
    future: (count: number) => `Linki pominięte, bo ich dzień się nie zaczął: ${numeral(count)}.`,
  },
};

export const PEOPLE_TEXT = {
  title: 'Osoby',
  guests: 'Czekają na twoją zgodę',
  guestsHelp:
    'Ich wyniki dotarły, ale nie ma ich w twojej tabeli. Jeśli to ktoś znajomy z nowym telefonem, wybierz Zmień i połącz.',
  add: 'Dodaj',
  addAll: (count: number) => `Dodaj te osoby (${count})`,
  edit: 'Zmień',
  hidden: 'ukryto',
  name: 'Imię',
  nameHelp: 'Widać je w twojej tabeli, także gdy ją udostępniasz.',
  myNameHelp:
    'Trafia z twoimi wynikami do linków, które udostępniasz. Przy udostępnianiu możesz to wyłączyć.',
  saveName: 'Zapisz imię',
  hide: 'Ukryj',
  hideHelp: 'Wyniki tej osoby są nadal zapisywane.',
  sameAs: 'To ta sama osoba co',
  nobody: 'Nikt',
  merge: 'Połącz',
  mergeHelp: 'Na wypadek nowego telefonu lub drugiej przeglądarki. Można to cofnąć.',
  separate: (name: string) => `Cofnij połączenie: ${name}`,
  remove: 'Usuń…',
  removeHelp:
    'Wyniki tej osoby zostaną usunięte. Jej imię pozostanie na tym urządzeniu i w eksportach, oznaczone jako usunięte, a jej linki będą pomijane we wklejanych czatach. Aby dodać ją ponownie, otwórz jeden z jej linków.',
  yesRemove: 'Tak, usuń',
  keep: 'Zostaw',
};
