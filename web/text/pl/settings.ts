export const LAYOUT_TITLES = {
  usual: 'Typowy dla języka',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'Od A do Z',
};

export const SETTINGS_TEXT = {
  look: 'Wygląd',
  theme: 'Motyw',
  picture: 'Obrazek w Wisielcu',
  highContrast: { label: 'Wysoki kontrast', help: 'Czerń, biel i mocniejsze linie.' },
  keyboard: 'Klawiatura',
  layout: 'Układ',
  largeKeys: { label: 'Duże klawisze' },
  enterOnRight: { label: 'Enter po prawej', help: 'Zamienia miejscami Enter i Usuń.' },
  play: 'Gra',
  warnings: { label: 'Łagodne ostrzeżenia', help: 'Daje znać, gdy wpisane słowo przeczy wskazówkom.' },
  sound: { label: 'Dźwięk' },
  vibration: { label: 'Wibracje', help: 'Na urządzeniach, które je mają.' },
  device: 'To urządzenie',
  keepPuzzles: {
    label: 'Trzymaj zagadki na urządzeniu',
    help: 'Zagadki dnia pobierają się, gdy tylko są dostępne, a każda próba jest sprawdzana tutaj. Pobrane działają bez zasięgu.',
  },
  keptUpTo: (date: string) => `Na urządzeniu są wszystkie zagadki dnia do ${date}.`,
  noneKept: 'Nie pobrano jeszcze żadnej zagadki dnia.',
  fetching: 'Pobieram zagadki dnia…',
  offline: 'Do pobrania kolejnych potrzeba internetu.',
  noRoom: 'Pamięć przeglądarki jest zablokowana lub pełna.',
  retrying: 'Last Word ponowi próbę automatycznie.',
  about: 'O grze',
  promise: 'W Last Word nie ma kont, reklam ani śledzenia. Twoje gry zostają na tym urządzeniu.',
  notices: 'Listy słów i ich licencje',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Jasny', dark: 'Ciemny' };
