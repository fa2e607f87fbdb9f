import { MAX_ENTRIES } from '../../../../shared/links/limits.ts';
import { counted, listed } from '../../../../shared/text/phrases.ts';

export const SET_TEXT = {
  challengeLead:
    'The secret is sealed inside the link, so it cannot be read from it. The link does not expire.',
  name: 'Your name (optional)',
  make: 'Make the link',
  making: 'Sealing…',
  offline: 'Making a link needs a connection.',
  stillHere: 'What you typed is still here, so you can try again.',
  ready: (count: number) => (count > 1 ? 'Your round is ready' : 'Your challenge is ready'),
  link: 'Link',
  copy: 'Copy link',
  change: 'Change it',
  anyLetters: 'Your word is not in the dictionary. The player is told so, and may guess any letters.',
  anyLettersIn: (entries: number[]) =>
    `Not in the dictionary: ${entries.length > 1 ? 'entries' : 'entry'} ${listed(entries)}. Players are told so, and may guess any letters.`,
  qr: 'QR code of the link',
  scan: 'Scan to play',
  enlarge: 'Show it large',
  dense: 'This code is dense. Show it large, or send the link.',
  tooLongForQr: 'This round is too long for a QR code. Send the link, or use fewer entries or shorter clues.',
  roundLead:
    'A class plays the entries in order from one link, and each pupil ends with a summary to show you.',
  whichList: 'From which list?',
  noLists: 'A round is made from one of your lists, and you have none yet.',
  addList: 'Add a list',
  noList: 'This list is not on this device.',
  title: 'Title',
  entries: 'Entries',
  size: (count: number) => counted(count, 'entry', 'entries'),
  chosen: (count: number, of: number) =>
    `${count} of ${counted(of, 'entry', 'entries')} chosen.${count === MAX_ENTRIES && of > count ? ' That is the most.' : ''}`,
  leftOut: (count: number) => `${counted(count, 'other does', 'others do')} not suit this game.`,
  draw: (count: number) => `Draw ${count}`,
  all: 'All',
  none: 'None',
  find: 'Find an entry',
  noMatch: 'No entry matches.',
  more: 'The list goes on. Search to find the rest.',
  noneChosen: 'Choose at least one entry that suits this game.',
} as const;
