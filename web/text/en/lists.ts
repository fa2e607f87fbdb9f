import { WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { SkipReason } from '../../../shared/lists/read.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { LANGUAGE_NAMES } from '../../../shared/text/languages.ts';
import { counted, listed } from '../../../shared/text/phrases.ts';
import { explain } from '../../../shared/text/refusals.ts';
import { type FileFault, MAX_MEGABYTES } from '../../features/lists/decode.ts';

const ONE_WORD = `one word of ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters`;
const figure = (count: number): string => count.toLocaleString('en');
const entries = (count: number): string => counted(count, 'entry', 'entries');
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${figure(items.length - 4)} more`] : items);

export const LISTS_TEXT = {
  title: 'Your lists',
  lead: 'This week’s spellings, a family’s in-jokes or a whole dictionary. They stay on this device, and play offline.',
  saved: 'Saved',
  newList: 'New list',
  entries,
  words: (words: number, all: number) => {
    if (words === 0) return `none for Guess the Word, which needs ${ONE_WORD}`;
    return `${words === all && all > 1 ? 'all' : figure(words)} for Guess the Word`;
  },
  onlyItsWords: 'its own dictionary',
  round: 'Round by link',
  edit: 'Edit',
  export: 'Export',
  delete: 'Delete',
  undo: 'Undo',
  wasSaved: (title: string) => `“${title}” is saved.`,
  wasDeleted: (title: string) => `“${title}” was deleted.`,
  isBack: (title: string) => `“${title}” is back.`,
  noList: 'This list is not on this device.',
  noWords: `This list has nothing for Guess the Word, which needs ${ONE_WORD}.`,
  cannotOpen: 'Lists cannot be kept here, because this browser blocks storage for this site.',
  cannotSave:
    'Not saved: this device’s storage is blocked or full. Nothing here is lost. Free some space or allow storage for this site, then try again.',
};

export const IMPORT_TEXT = {
  paste: 'Type or paste your words',
  example: 'lighthouse\nice cream\nowl - it hoots at night',
  pick: 'Choose a file',
  drop: 'or drop one: text or CSV',
  pasted: 'Pasted text',
  clear: 'Clear',
  oneFile: 'Drop one file at a time.',
  reading: 'Reading…',
  found: (count: number, skipped: number) =>
    `${count ? entries(count) : 'No entries'} found${skipped ? `, ${figure(skipped)} skipped` : ''}.`,
  usable: (words: string) => `All for Hangman; ${words}.`,
  read: 'Entries read',
  skipped: 'Skipped',
  columns: { entry: 'Entry', clue: 'Clue', line: 'Line', text: 'Text', reason: 'Why' },
  name: 'Name',
  untitled: 'My list',
  save: 'Save list',
  page: 'Page',
  pageOf: (pages: number) => `of ${figure(pages)}`,
  pagesOf: (table: string) => `${table}: pages`,
  previous: 'Previous',
  next: 'Next',
};

export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'tabs',
  semicolon: 'semicolons',
  bar: 'bars',
  comma: 'commas',
  dash: 'dashes',
  colon: 'colons',
  equals: 'equals signs',
  bracket: 'brackets',
  gap: 'wide gaps',
  space: 'spaces',
};

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'One entry',
  several: 'Several entries',
  columns: 'An entry and its clue',
};

export const LAYOUT_TEXT = {
  one: 'Read as one entry a line.',
  kept: (separators: string[]) => `The ${listed(separators)} are kept as part of the entries.`,
  several: (separator: string) => `Read as entries separated by ${separator}.`,
  withClues: (separator: string) => `Read as entries and their clues, separated by ${separator}.`,
  withoutClues: (separator: string) => `Read as columns separated by ${separator}, with no clues.`,
  entriesIn: (column: number) => `The entries are in column ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `Columns ${someOf(columns)} are left out.` : `Column ${columns} is left out.`,
  headings: (texts: string[]) =>
    `${listed(texts.map((text) => `“${text}”`))} ${texts.length > 1 ? 'are taken as headings' : 'is taken as a heading'}.`,
  noHeading: 'There is no heading.',
  cutClues: (lines: number[]) =>
    `Clues are cut to ${MAX_CLUE} characters on line${lines.length > 1 ? 's' : ''} ${someOf(lines)}.`,
  change: 'Read it another way',
  shape: 'Each line holds',
  separator: 'Separated by',
  entryColumn: 'Entries are in',
  clueColumn: 'Clues are in',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'No clues',
  start: 'The list starts at',
};

export const EDIT_TEXT = {
  back: 'All your lists',
  rename: 'Rename',
  needsName: 'A list needs a name.',
  renamed: 'The list was renamed.',
  entries: 'Entries',
  find: 'Find an entry',
  matches: (count: number) => (count ? `${entries(count)} found.` : 'No entry has that in it.'),
  editEntry: 'Edit entry',
  clue: 'Clue (optional)',
  save: 'Save',
  remove: 'Remove',
  lastEntry: 'A list needs at least one entry. You can delete the whole list instead.',
  changed: (text: string) => `“${text}” is saved.`,
  removed: (text: string) => `“${text}” was removed.`,
  add: 'Add entries',
  added: (count: number) => `${entries(count)} added.`,
  rules: 'Rules',
  dictionary: {
    label: 'Use as the dictionary',
    help: 'Guess the Word then accepts only this list’s words as guesses. Otherwise it accepts the usual words too.',
  },
  relaxedHelp: 'More turns for words of 3 to 5 letters.',
  shared: 'Lives, difficulty and Relaxed are the same as in your random games.',
};

export function explainSkip(reason: SkipReason): string {
  switch (reason.code) {
    case 'heading':
      return 'Taken as a heading.';
    case 'no-entry':
      return 'Nothing in the column of entries.';
    case 'damaged':
      return 'It has a garbled character.';
    case 'in-list':
      return 'Already in the list.';
    case 'duplicate':
      return `Already on line ${reason.of}.`;
    case 'unreachable-letter':
      return reason.language
        ? `${explain(reason)} It can be played in ${LANGUAGE_NAMES[reason.language]}.`
        : explain(reason);
    default:
      return explain(reason).replace('The secret', 'An entry');
  }
}

const SAVE_AS = 'Save it as “CSV UTF-8” from a spreadsheet, or as plain text in UTF-8';
const OR_PASTE = 'or copy the words and paste them here.';

const FAULTS = {
  'too-big': `This is over ${MAX_MEGABYTES} MB, the most that can be read. Split it into smaller lists.`,
  spreadsheet: `This is a spreadsheet’s own format, not text. Save it as “CSV UTF-8”, ${OR_PASTE}`,
  document: `This is a formatted document, not plain text. Save it as plain text (.txt) in UTF-8, ${OR_PASTE}`,
  pdf: 'This is a PDF, not plain text. Open it, copy the words and paste them here.',
  'not-text': `This file is not plain text: it has zero bytes in it, as pictures, archives and UTF-16 with no byte-order mark do. ${SAVE_AS}.`,
  'not-opened':
    'This could not be opened. It may be a folder, or have been moved or changed. Choose the file again.',
};

export const explainFault = (fault: FileFault): string =>
  fault.code === 'not-utf-8'
    ? `Line ${figure(fault.line)} has a character that is not UTF-8, so the file is probably in an older encoding and its accents would be garbled. ${SAVE_AS}, ${OR_PASTE}`
    : FAULTS[fault.code];
