export const LANGUAGE_TEXT = {
  heading: 'Language',
  interface: 'Menus and messages',
  words: 'Words to guess',
  wordsHelp: 'For the dailies and random games. Each language has streaks of its own.',
  offline: 'Languages kept on this device',
  fetching: 'Downloading',
  ready: 'Ready to play offline',
  notYet: 'Not downloaded yet. It will be tried again.',
  cannotKeep: 'At this address, or in this browser, the game cannot be kept for play without a connection.',
};
