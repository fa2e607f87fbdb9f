export const APP_TEXT = {
  name: 'Last Word',
  today: 'Today',
  archive: 'Archive',
  statistics: 'Statistics',
  friends: 'Friends and lists',
  settings: 'Settings',
  close: 'Close',
  broken: 'Something went wrong in this part of the app.',
  notLoaded: () =>
    navigator.onLine ? 'This part could not be loaded.' : 'This part needs a connection the first time.',
  reload: 'Try again',
  home: 'Play today’s puzzle',
} as const;
