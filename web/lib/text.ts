export const APP_TEXT = {
  name: 'Last Word',
  games: 'Games',
  more: 'More',
  archive: 'Archive',
  statistics: 'Statistics',
  friends: 'Friends and lists',
  settings: 'Settings',
  close: 'Close',
  cannotSave: 'Last Word cannot save on this device: its storage is blocked or full. You can still play.',
  cannotKeep: 'Your choices will last only until this page closes: the browser’s storage is blocked or full.',
  heldUp: 'Close Last Word’s other tabs, so that it can finish updating and open your games.',
  wrongClock: 'This device’s clock shows another date than the server’s, so Last Word goes by the server’s.',
  puzzleChanged:
    'The server’s puzzle has changed, so your game of it starts again. Nothing counts against you.',
  broken: 'Something went wrong in this part of the app.',
  unreadableGame: 'A saved game is damaged, or comes from a newer version. It was left as it is.',
  notLoaded: () =>
    navigator.onLine ? 'This part could not be loaded.' : 'This part needs a connection the first time.',
  reload: 'Try again',
  noPage: 'There is no such page.',
  home: 'Play today’s puzzle',
} as const;
