export const LAYOUT_TITLES = {
  usual: 'Passend zur Sprache',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'A bis Z',
};

export const SETTINGS_TEXT = {
  look: 'Aussehen',
  theme: 'Design',
  picture: 'Bild beim Galgenraten',
  highContrast: { label: 'Hoher Kontrast', help: 'Schwarz, Weiß und kräftigere Linien.' },
  keyboard: 'Tastatur',
  layout: 'Belegung',
  largeKeys: { label: 'Große Tasten' },
  enterOnRight: { label: 'Enter rechts', help: 'Tauscht Enter und Löschen.' },
  play: 'Spiel',
  warnings: { label: 'Sanfte Warnungen', help: 'Sagt dir, wenn ein Wort den Hinweisen widerspricht.' },
  sound: { label: 'Ton' },
  vibration: { label: 'Vibration', help: 'Auf Geräten, die das können.' },
  device: 'Dieses Gerät',
  keepPuzzles: {
    label: 'Rätsel auf dem Gerät speichern',
    help: 'Tagesrätsel werden geladen, sobald sie offen sind, und jeder Versuch wird hier geprüft. Gespeicherte brauchen kein Netz.',
  },
  keptUpTo: (date: string) => `Dieses Gerät hat alle Tagesrätsel bis ${date}.`,
  noneKept: 'Noch keine Tagesrätsel gespeichert.',
  fetching: 'Tagesrätsel werden geladen…',
  offline: 'Für weitere brauchst du eine Verbindung.',
  noRoom: 'Der Browserspeicher ist gesperrt oder voll.',
  retrying: 'Last Word versucht es von selbst wieder.',
  about: 'Über das Spiel',
  promise:
    'Last Word hat keine Konten, keine Werbung und keine Tracker. Deine Spiele bleiben auf diesem Gerät.',
  notices: 'Wortlisten und ihre Lizenzen',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Hell', dark: 'Dunkel' };
