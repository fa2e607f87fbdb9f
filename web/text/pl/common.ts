import type { PictureName } from '../../../shared/game/pictures.ts';

export const UI_TEXT = {
  noPage: 'Nie ma takiej strony.',
  home: 'Dzisiejsza zagadka',
  close: 'Zamknij',
  share: 'Udostępnij',
  copy: 'Kopiuj',
  copied: 'Skopiowano',
  copyByHand: 'W tej przeglądarce to nie zadziałało. Zaznacz tekst i skopiuj go ręcznie.',
  full: (limit: number) => `To już limit znaków: ${limit}.`,
};

export const TROUBLE_TEXT = {
  cannotSave:
    'Last Word nie może zapisywać na tym urządzeniu: pamięć jest zablokowana lub pełna. Nadal możesz grać, ale wcześniej zapisane gry mogą być na razie niewidoczne.',
  cannotKeep:
    'Twoje wybory przetrwają tylko do zamknięcia strony: pamięć przeglądarki jest zablokowana lub pełna.',
  notOpenedYet: 'Zapisane gry jeszcze się nie otworzyły. Zamknij inne karty z Last Word, jeśli są otwarte.',
  notRead: 'Nie można otworzyć zapisanych gier, bo część aplikacji się nie wczytała. Odśwież stronę.',
  clockTooEarly: 'Zegar tego urządzenia źle chodzi: pokazuje datę sprzed pierwszej zagadki dnia. Ustaw go.',
  wrongClock: 'To urządzenie pokazuje inną datę niż serwer, więc Last Word trzyma się daty serwera.',
  puzzleChanged: 'Zagadka na serwerze się zmieniła, więc gra zaczyna się od nowa. Nic na tym nie tracisz.',
  unreadableGame: 'Zapisana gra jest uszkodzona lub pochodzi z nowszej wersji. Zostaje bez zmian.',
  unreadableList: 'Zapisana lista jest uszkodzona lub pochodzi z nowszej wersji. Zostaje bez zmian.',
};

export const HOLDUP_TEXT = {
  slow: 'Czekam na serwer…',
  hung: 'Serwer odpowiada powoli.',
  busy: 'Serwer ma teraz za dużo zapytań.',
  quota: 'Serwer wyczerpał dzienny limit, do północy UTC.',
  server: 'Serwer ma awarię.',
  app: 'Coś poszło nie tak. Odświeżenie strony może pomóc.',
};

export const PICTURE_NAMES: Record<PictureName, string> = {
  gallows: 'Szubienica',
  flower: 'Kwiatek',
  snowman: 'Bałwan',
};
