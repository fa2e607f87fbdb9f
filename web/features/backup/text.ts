import { counted, listed, numeral } from '../../../shared/text/phrases.ts';
import { type Fault, MAX_BYTES, MAX_GAMES, MAX_LISTS } from './format.ts';

const things = (games: number, lists: number): string =>
  listed([...(games || !lists ? [counted(games, 'game')] : []), ...(lists ? [counted(lists, 'list')] : [])]);

const were = (count: number): string => (count === 1 ? 'was' : 'were');

const FAULTS: Record<Fault, string> = {
  empty: 'There is nothing in that to import.',
  'not-history': 'That is not a Last Word history. Use a file or a link made under “Take it with you”.',
  damaged: 'That history is damaged or cut short, so nothing was imported. Export it again.',
  'broken-link': 'That link is damaged or cut short, so nothing was imported. Copy it again, or use a file.',
  newer:
    'That history comes from a newer Last Word, so nothing was imported. Update this one, and try again.',
  'too-large': `That is too large to import. The limits are ${MAX_BYTES / 1e6} MB, ${things(MAX_GAMES, MAX_LISTS)}.`,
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
    `${counted(count, 'saved record')} could not be read (damaged, or from a newer version) and will stay behind, untouched.`,
  saveFile: 'Save a file',
  fileName: (date: string) => `last-word-history-${date}.json`,
  copyLink: 'Copy link',
  copyText: 'Copy as text',
  linkHelp:
    'Open the link on the other device, or keep a file. Anyone who has either can see your games and lists.',
  tooLong:
    'This history is too long for a link that can be sent. Save a file, or copy it as text and paste it into this page on the other side.',

  importing: 'Bring one in',
  importHelp: 'It is merged with what is here. Nothing is lost, and nothing is counted twice.',
  chooseFile: 'Choose a file',
  paste: 'Or paste a link or text',
  import: 'Import',
  working: 'Importing…',
  imported: (games: number, lists: number, known: number) =>
    (games + lists > 0 ? `Imported ${things(games, lists)}.` : 'Nothing new to import.') +
    (known > 0 ? ` ${numeral(known)} ${were(known)} already here.` : ''),
  skippedDamaged: (count: number) => `${counted(count, 'damaged record')} ${were(count)} left out.`,
  skippedNewer: (count: number) =>
    `${counted(count, 'record')} from a newer Last Word ${were(count)} left out. Update this one, and import again.`,
  cannotImport:
    'The import did not finish: this device’s storage is blocked or full. It is safe to try again.',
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
} as const;
