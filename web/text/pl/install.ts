export const INSTALL_TEXT = {
  title: 'Zainstaluj Last Word',
  lead: 'Gra o jedno dotknięcie, na całym ekranie, a zagadki dnia nawet bez zasięgu.',
  install: 'Zainstaluj',
  how: 'Pokaż jak',
  installed: 'Gra Last Word jest zainstalowana na tym urządzeniu.',
  nudge: 'Miej Last Word pod ręką.',
  decline: 'Nie proponuj więcej instalacji',

  withButton: 'Zajmuje około megabajta, a twoje gry i ustawienia przechodzą razem z nią.',
  fromMenu:
    'Poszukaj w menu przeglądarki opcji „Zainstaluj”, „Dodaj do ekranu głównego” lub „Dodaj do Docka”. Jeśli ich nie ma, wystarczy zakładka.',
  moveHistory: 'Jeśli aplikacja jest pusta, przenieś historię',

  steps: {
    copy: {
      title: 'Skopiuj historię',
      text: 'Aplikacja startuje pusta: nie widzi gier rozegranych w tej przeglądarce.',
    },
    save: {
      title: 'Zapisz historię w pliku',
      text: 'Aplikacja startuje pusta, a twoja historia jest za długa, by ją skopiować i wkleić.',
    },
    choose: {
      title: 'Otwórz aplikację i wybierz plik',
      text: 'Dotknij „Przenieś historię” nad planszą, a potem „Wybierz plik”. Twoje serie trwają dalej.',
    },
    add: {
      title: 'Dodaj do ekranu początkowego',
      text: 'Dotknij w przeglądarce „Udostępnij” (może być w menu), a potem „Do ekranu początkowego”.',
    },
    paste: {
      title: 'Otwórz aplikację i wklej',
      text: 'Dotknij „Przenieś historię” nad planszą i wklej. Twoje serie trwają dalej.',
    },
  },
  gathering: 'Zbieram twoje gry…',
  saveHistory: 'Przejdź do historii',
  copyHistory: 'Kopiuj historię',
  safariForgets: 'Safari usuwa dane strony po tygodniu bez odwiedzin. Zainstalowanej aplikacji nie rusza.',
  keep: {
    warning: 'Ta przeglądarka usuwa zapisane tu dane po tygodniu bez odwiedzin.',
    install: 'Zainstaluj aplikację',
    save: 'Zapisz kopię',
  },

  playedBefore: 'Masz już wyniki?',
  bringHistory: 'Przenieś historię',
};
