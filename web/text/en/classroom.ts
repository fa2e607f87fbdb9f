import { counted } from './locale.ts';

export const HAND_IN_TEXT = {
  handIn: 'Hand in',
  how: 'Show this code to your teacher, or send the link.',
  name: 'Your name',
  here: 'Hand in on this device',
  copy: 'Copy link',
  partial: (count: number, of: number) =>
    `It holds ${count} of ${of}. You can hand in again when you have played more.`,
};

export const CLASS_TEXT = {
  title: 'Class results',
  handedIn: (count: number) => `${counted(count, { one: 'pupil has', other: 'pupils have' })} handed in`,
  empty:
    'Each pupil taps “Hand in” on the round’s summary. Scan the code that appears, or open or paste the link.',
  roundLink: 'The round’s link',
  noRound: 'This round was not made on this device, so its results are not here.',
  bringRounds: 'Bring my rounds over',
  cannotRead: 'Results cannot be kept here: this browser’s storage is blocked.',
  cannotSave: 'That was not saved: this device’s storage is blocked or full.',

  scan: 'Scan codes',
  paste: 'Paste their links',
  add: 'Add',
  noHandIn: 'There is no hand-in in that text.',
  notHandIn: 'That code is not a hand-in.',
  noName: 'No name',
  counted: {
    added: (name: string, text: string) => `Added ${name}: ${text}`,
    updated: (name: string, text: string) => `Updated ${name}: ${text}`,
    known: (name: string, text: string) => `${name} is already here: ${text}`,
  },
  sums: {
    added: (count: number) => `Added ${counted(count, { one: 'pupil', other: 'pupils' })}.`,
    updated: (count: number) => `Updated ${counted(count, { one: 'pupil', other: 'pupils' })}.`,
    known: (count: number) => counted(count, { one: 'was already here.', other: 'were already here.' }),
    strays: (count: number) => `${count} links belong to other rounds or puzzles, and were left out.`,
  },
  refused: {
    'other-round': (name: string) =>
      `The hand-in from ${name} belongs to another round, so it was not added.`,
    'not-round': (name: string) =>
      `The result from ${name} is of a daily or a challenge, so it was not added.`,
    misfit: (name: string) =>
      `The hand-in from ${name} does not fit this round’s puzzles, so it was not added.`,
  },
  unread: {
    'cut-short': (count: number) =>
      `${counted(count, { one: 'link was', other: 'links were' })} cut short, and left out. Ask for the whole link.`,
    altered: (count: number) =>
      `${counted(count, { one: 'link was', other: 'links were' })} changed or damaged, and left out.`,
    oversized: (count: number) =>
      `${counted(count, { one: 'link was', other: 'links were' })} too long to be a hand-in, and left out.`,
    newer: (count: number) =>
      `${counted(count, { one: 'link is', other: 'links are' })} from a newer Last Word. Update this one, and try again.`,
  },

  camera: {
    starting: 'Starting the camera…',
    looking: 'Hold each code up to the camera, close and still.',
    insecure: 'A browser allows the camera only at an https:// address.',
    refused: 'The camera was refused. Allow it for this site in the browser’s settings.',
    missing: 'No camera was found on this device.',
    busy: 'The camera gives no picture. Another app may be using it.',
    'no-reader':
      'The code reader did not load. It needs a connection the first time, and in Safari, version 16 or later.',
  },
  pasteInstead: 'Pupils can also send you their links, to open or paste.',
  tryAgain: 'Try again',
  done: 'Done',

  showWords: 'Show the words',
  playedHere: 'This round is also played on this device, so they start hidden.',
  word: (number: number) => `Word ${number}`,
  pupil: 'Pupil',
  solved: 'Solved',
  played: 'Played',
  result: 'Result',
  hints: 'Hints',
  outcomes: { won: 'Solved', lost: 'Missed', 'gave-up': 'Gave up' },
  notPlayed: 'Not handed in',
  spent: {
    guesses: (count: number) => counted(count, { one: 'guess', other: 'guesses' }),
    misses: (count: number) => counted(count, { one: 'miss', other: 'misses' }),
  },
  hinted: (count: number) => counted(count, { one: 'hint', other: 'hints' }),
  tap: 'Tap a mark, a name or a word for the guesses.',
  miss: 'miss',
  hintsTaken: (text: string) => `Hints: ${text}`,
  definition: 'The definition.',
  noMoves: 'The link had no room for these guesses.',
  movesMisfit: 'The guesses that came with it do not give this result.',

  name: 'Name',
  rename: 'Rename',
  remove: 'Remove',
  removeHelp: 'Remove this pupil’s results from this device? Handing in again brings them back.',
  save: 'Save',
  cancel: 'Cancel',

  hardest: 'The hardest words',
  missedBy: (count: number, of: number) => `missed by ${count} of ${of}`,
  hintedBy: (count: number, of: number) => `${count} of ${of} took a hint`,
  onAverage: {
    guesses: (text: string) => `${text} guesses on average`,
    misses: (text: string) => `${text} misses on average`,
  },
  again: 'Set a round from these',
  print: 'Print',
  saveCsv: 'Save as CSV',

  seeClass: 'See the class’s results',
  handInOf: (name: string) => `Hand-in: ${name}`,
  elsewhere: 'Its round was not made in this browser, so nothing was added here.',
  ifPupil: 'Are you a pupil? Send this link to your teacher.',
  ifTeacher:
    'Are you the teacher? Paste the link into the round’s results, on the device or in the installed app where you made it. Or export your history there, import it here, and open the link again.',
};
