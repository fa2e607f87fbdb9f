import { counted, listed } from './locale.ts';

const things = (games: number, lists: number): string =>
  listed([
    ...(games || !lists ? [counted(games, { one: 'game', other: 'games' })] : []),
    ...(lists ? [counted(lists, { one: 'list', other: 'lists' })] : []),
  ]);

const CLASHES = {
  'finished-elsewhere': (count: number) =>
    counted(count, {
      one: 'game that you had begun here was finished elsewhere, so it now shows as finished.',
      other: 'games that you had begun here were finished elsewhere, so they now show as finished.',
    }),
  'finished-twice': (count: number) =>
    counted(count, {
      one: 'game was finished on both devices. Both endings are kept, and the earlier one counts.',
      other:
        'games were finished on both devices. Both endings of each are kept, and the earlier one counts.',
    }),
  'ours-opens': (count: number) =>
    counted(count, {
      one: 'game went differently on the two devices. Both versions are kept, and the one from this device opens.',
      other:
        'games went differently on the two devices. Both versions of each are kept, and the one from this device opens.',
    }),
  'theirs-opens': (count: number) =>
    counted(count, {
      one: 'game went differently on the two devices. Both versions are kept, and the imported one opens.',
      other:
        'games went differently on the two devices. Both versions of each are kept, and the imported one opens.',
    }),
};

const FAULTS = {
  empty: 'There is nothing in that to import.',
  'not-history': 'That is not a Last Word history. Use a file or a link made under “Take it with you”.',
  damaged: 'That history is damaged or cut short, so nothing was imported. Export it again.',
  'broken-link': 'That link is damaged or cut short, so nothing was imported. Copy it again, or use a file.',
  newer:
    'That history comes from a newer Last Word, so nothing was imported. Update this one, and try again.',
  'too-large': 'That link holds too much to unpack, so nothing was imported. Use a file.',
  'not-opened': 'That file could not be read. Choose it again.',
};

export const BACKUP_TEXT = {
  title: 'Your history',
  lead: 'It lives on this device and nowhere else. Keep a copy, or carry it to another.',

  exporting: 'Take it with you',
  counting: 'Gathering your games…',
  holds: (games: number, lists: number) => `${things(games, lists)} on this device.`,
  nothing: 'Nothing yet. Your games and lists will gather here as you play.',
  blocked: 'This browser’s storage is blocked, so there is no history to export.',
  leftOut: (count: number) =>
    `${counted(count, { one: 'saved record', other: 'saved records' })} could not be read (damaged, or from a newer version) and will stay behind, untouched.`,
  saveFile: 'Save a file',
  fileName: (date: string) => `last-word-history-${date}.json`,
  copyLink: 'Copy link',
  copyText: 'Copy as text',
  linkHelp:
    'Open the link on the other device, or keep a file. Anyone who has either can see your games and lists.',
  tooLong:
    'This history is too long for a link that can be sent. Save a file, or copy it as text and paste it into this page on the other side.',
  fileOnly:
    'This history is too long for a link or for pasting, so it travels as a file. Anyone who has it can see your games and lists.',

  importing: 'Bring one in',
  importHelp: 'It is merged with what is here. A puzzle that was played on both devices counts once.',
  chooseFile: 'Choose a file',
  paste: 'Or paste a link or text',
  import: 'Import',
  working: 'Importing…',
  imported: (games: number, lists: number) => `Imported ${things(games, lists)}.`,
  shelved: (count: number) => `Rounds, own dailies and other people’s results: ${count}.`,
  importedShelved: (count: number) => `Rounds, own dailies and other people’s results imported: ${count}.`,
  nothingNew: 'Nothing new to import.',
  known: (count: number) => counted(count, { one: 'was already here.', other: 'were already here.' }),
  clashes: CLASHES,
  skippedDamaged: (count: number) =>
    counted(count, { one: 'damaged record was left out.', other: 'damaged records were left out.' }),
  skippedNewer: (count: number) =>
    counted(count, {
      one: 'record from a newer Last Word was left out. Update this one, and import again.',
      other: 'records from a newer Last Word were left out. Update this one, and import again.',
    }),
  cannotImport:
    'The import did not finish: this device’s storage is blocked or full. Part of it may be here already, and it is safe to try again.',
  faults: FAULTS,
  seeStatistics: 'See your statistics',

  keeping: 'On this device',
  persistent: 'This browser has promised to keep your history until you clear it yourself.',
  notPersistent:
    'This browser may clear your history if it runs short of room, and Safari does after a week without a visit. It is safer with Last Word on the home screen.',
  askToKeep: 'Ask it to keep my history',
  declined: 'The browser made no promise. Save a file now and then.',

  linkTitle: 'Import a history',
  linkHolds: (games: number, lists: number) => `This link holds ${things(games, lists)}.`,
  add: 'Add to this device',
  otherWays: 'Import another way',
};
