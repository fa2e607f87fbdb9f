export const INSTALL_TEXT = {
  title: 'Last Word installieren',
  lead: 'Einmal tippen und spielen, im Vollbild, und die Tagesrätsel auch ohne Netz.',
  install: 'Installieren',
  how: 'So geht’s',
  installed: 'Last Word ist auf diesem Gerät installiert.',
  nudge: 'Last Word immer griffbereit.',
  decline: 'Installation nicht mehr anbieten',

  withButton: 'Es braucht etwa ein Megabyte, und deine Spiele und Einstellungen kommen mit.',
  fromMenu:
    'Such im Menü deines Browsers nach „Installieren“, „Zum Startbildschirm hinzufügen“ oder „Zum Dock hinzufügen“. Sonst tut es auch ein Lesezeichen.',
  moveHistory: 'Startet die App leer, nimm deinen Verlauf mit',

  steps: {
    copy: {
      title: 'Kopiere deinen Verlauf',
      text: 'Die App startet leer: Deine Spiele aus diesem Browser sieht sie nicht.',
    },
    save: {
      title: 'Speichere deinen Verlauf als Datei',
      text: 'Die App startet leer, und dein Verlauf ist zu lang zum Kopieren und Einfügen.',
    },
    choose: {
      title: 'Öffne sie und wähle die Datei',
      text: 'Tippe über dem Spielfeld auf „Verlauf holen“, dann auf „Datei wählen“. Deine Serien gehen weiter.',
    },
    add: {
      title: 'Leg sie auf den Home-Bildschirm',
      text: 'Tippe im Browser auf „Teilen“ (vielleicht im Menü), dann auf „Zum Home-Bildschirm“.',
    },
    paste: {
      title: 'Öffne sie und füge ihn ein',
      text: 'Tippe über dem Spielfeld auf „Verlauf holen“ und füge ihn ein. Deine Serien gehen weiter.',
    },
  },
  gathering: 'Deine Spiele werden gesammelt…',
  saveHistory: 'Zu deinem Verlauf',
  copyHistory: 'Verlauf kopieren',
  safariForgets:
    'Safari löscht die Daten einer Website nach einer Woche ohne Besuch. Eine installierte App lässt es in Ruhe.',
  keep: {
    warning: 'Dieser Browser löscht nach einer Woche ohne Besuch, was du hier speicherst.',
    install: 'App installieren',
    save: 'Kopie speichern',
  },

  playedBefore: 'Schon gespielt?',
  bringHistory: 'Verlauf holen',
};
