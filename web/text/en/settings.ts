export const LAYOUT_TITLES = {
  usual: 'The language’s own',
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  abc: 'A to Z',
};

export const SETTINGS_TEXT = {
  look: 'Look',
  theme: 'Theme',
  picture: 'Hangman picture',
  highContrast: { label: 'High contrast', help: 'Black, white and stronger lines.' },
  keyboard: 'Keyboard',
  layout: 'Layout',
  largeKeys: { label: 'Large keys' },
  enterOnRight: { label: 'Enter on the right', help: 'Swaps Enter and Backspace.' },
  play: 'Play',
  warnings: { label: 'Gentle warnings', help: 'Say so when a typed word goes against the clues.' },
  sound: { label: 'Sound' },
  vibration: { label: 'Vibration', help: 'On devices that can.' },
  device: 'This device',
  keepPuzzles: {
    label: 'Keep puzzles on this device',
    help: 'Dailies are fetched as they open and every guess is judged here. Those that are kept need no signal.',
  },
  keptUpTo: (date: string) => `This device has every daily up to ${date}.`,
  noneKept: 'No dailies are kept yet.',
  fetching: 'Fetching the dailies…',
  offline: 'Fetching more needs a connection.',
  noRoom: 'The browser’s storage is blocked or full.',
  retrying: 'Last Word will try again by itself.',
  about: 'About',
  promise: 'Last Word has no accounts, ads or trackers. Your games stay on this device.',
  notices: 'Word lists and their licences',
};

export const THEME_NAMES = { auto: 'Auto', light: 'Light', dark: 'Dark' };
