import type { KindName } from '../../../shared/game/modes.ts';

export const FRIENDS_TEXT = {
  lead: 'Set a puzzle for someone else. Nobody needs an account.',
  challenge: { title: 'Set a challenge', help: 'Your word or phrase, sealed in a link for a friend.' },
  pass: { title: 'Pass and play', help: 'Take turns to set and guess on this device, and keep score.' },
  lists: { title: 'Your lists', help: 'Play your own words, pasted or from a file.' },
  round: { title: 'Set a round', help: 'Up to 50 entries of a list, in one link or QR code for a class.' },
  paste: 'Paste a link',
  pasteHelp: 'It opens here, with your history. The whole message will do.',
  open: 'Open',
  noLink: 'There is no Last Word link in that.',
  game: 'Game',
  relaxedHelp: 'More turns for words of 3 to 5 letters.',
  secret: { word: 'Secret word', hangman: 'Secret word or phrase' } satisfies Record<KindName, string>,
  picture: 'Hangman picture',
  clue: 'Clue (optional)',
  back: 'Back',
} as const;
