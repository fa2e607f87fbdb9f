import { MAX_SECRET, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import type { Shape } from '../../../shared/lists/layout.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { counted, listed, numeral } from './locale.ts';

const ONE_WORD = `one word of ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters`;

const entries = (count: number): string => counted(count, { one: 'entry', other: 'entries' });
const someOf = (items: readonly (string | number)[]): string =>
  listed(items.length > 5 ? [...items.slice(0, 4), `${numeral(items.length - 4)} more`] : items);

export const LISTS_TEXT = {
  title: 'Your lists',
  lead: 'This week’s spellings, a family’s in-jokes or a whole dictionary. They stay on this device, and play offline.',
  saved: 'Saved',
  newList: 'New list',
  entries,
  /** How many of a list's entries suit Guess the Word. */
  words: {
    none: () => `none for Guess the Word, which needs ${ONE_WORD}`,
    some: (count: number) => `${numeral(count)} for Guess the Word`,
    all: () => 'all for Guess the Word',
  },
  onlyItsWords: 'its own dictionary',
  anyLetters: 'any letters',
  place: (place: number, total: number) => `${numeral(place)} of ${numeral(total)}`,
  done: 'That was the whole list.',
  solved: (count: number, total: number) => `You solved ${numeral(count)} of ${numeral(total)}.`,
  daily: 'Make a daily',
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
  drop: 'or drop one: text, CSV or Excel',
  pasted: 'Pasted text',
  clear: 'Clear',
  oneFile: 'Drop one file at a time.',
  reading: 'Reading…',
  found: (count: number, skipped: number) => {
    const found = count ? `${entries(count)} found` : 'No entries found';
    return skipped ? `${found}, ${numeral(skipped)} skipped.` : `${found}.`;
  },
  usable: {
    none: () => `All for Hangman; none for Guess the Word, which needs ${ONE_WORD}.`,
    some: (count: number) => `All for Hangman; ${numeral(count)} for Guess the Word.`,
    all: () => 'All for Hangman; all for Guess the Word.',
  },
  read: 'Entries read',
  skipped: 'Skipped',
  columns: { entry: 'Entry', clue: 'Clue', line: 'Line', text: 'Text', reason: 'Why' },
  name: 'Name',
  untitled: 'My list',
  save: 'Save list',
  page: 'Page',
  pageOf: (pages: number) => `of ${numeral(pages)}`,
  pagesOf: (table: string) => `${table}: pages`,
  previous: 'Previous',
  next: 'Next',
};

/** As options. */
export const SEPARATOR_NAMES: Record<Separator, string> = {
  tab: 'Tabs or cells',
  semicolon: 'Semicolons',
  bar: 'Bars',
  comma: 'Commas',
  dash: 'Dashes',
  sign: 'Other signs',
  colon: 'Colons',
  equals: 'Equals signs',
  bracket: 'Brackets',
  stop: 'Full stops',
  slash: 'Slashes',
  line: 'Line ends',
  gap: 'Wide gaps',
  space: 'Spaces',
};

/** As they stand in a sentence. */
const SEPARATORS: Record<Separator, string> = {
  tab: 'tabs or cell borders',
  semicolon: 'semicolons',
  bar: 'bars',
  comma: 'commas',
  dash: 'dashes',
  sign: 'signs',
  colon: 'colons',
  equals: 'equals signs',
  bracket: 'brackets',
  stop: 'full stops',
  slash: 'slashes',
  line: 'line ends',
  gap: 'wide gaps',
  space: 'spaces',
};

export const SHAPE_NAMES: Record<Shape, string> = {
  one: 'One entry',
  several: 'Several entries',
  columns: 'An entry and its clue',
};

export const PREVIEW_TEXT = {
  which: 'This can be read in more than one way. Which did you mean?',
  whichSheet: 'This workbook has several sheets. Which one do you want?',
  chooseFirst: 'Choose one of the readings first.',
  help: 'Tap one to change it.',
  actions: 'Actions',
  title: 'Title',
  restore: 'Restore',
  isTitle: 'now the title',
  isRemoved: 'removed',
  done: 'Done',
  cancel: 'Cancel',
  firstIsEntry: (text: string) =>
    `The first line, “${text}”, is read as an entry. If it is the list’s name, make it the title.`,
  secondIsClue: (text: string, clue: string) =>
    `“${text}” is read as an entry, and “${clue}” as its clue. If that is wrong, change the reading above.`,
  oddHelp: 'Change or remove anything that is not an entry.',
  oddOrTitle: 'If that is no entry, make it the title or remove it.',
  withClues: (count: number) => `${entries(count)}, with clues`,
  makeTitle: (text: string) => `Make “${text}” the title`,
  odd: (texts: string[]) => `Worth a second look: ${someOf(texts.map((text) => `“${text}”`))}.`,
};

export const LAYOUT_TEXT = {
  one: 'Read as one entry a line.',
  kept: (separators: Separator[]) =>
    `The ${listed(separators.map((each) => SEPARATORS[each]))} are kept as part of the entries.`,
  several: (separator: Separator) => `Read as entries separated by ${SEPARATORS[separator]}.`,
  withClues: (separator: Separator) =>
    `Read as entries and their clues, separated by ${SEPARATORS[separator]}.`,
  withoutClues: (separator: Separator) =>
    `Read as columns separated by ${SEPARATORS[separator]}, with no clues.`,
  entriesIn: (column: number) => `The entries are in column ${column}.`,
  unused: (columns: number[]) =>
    columns.length > 1 ? `Columns ${someOf(columns)} are left out.` : `Column ${columns} is left out.`,
  cutClues: (lines: number[]) =>
    `Clues are cut to ${MAX_CLUE} characters on ${lines.length > 1 ? 'lines' : 'line'} ${someOf(lines)}.`,
  change: 'Read it another way',
  shape: 'Each line holds',
  separator: 'Separated by',
  entryColumn: 'Entries are in',
  clueColumn: 'Clues are in',
  column: (number: number, name: string) => `${number}: ${name}`,
  noClues: 'No clues',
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
  addThese: 'Add to the list',
  added: (count: number) => `${entries(count)} added.`,
  rules: 'Rules',
  anyLetters: {
    label: 'Accept any letters',
    help: 'For words that our dictionaries lack. Guess the Word then takes any letters as a guess.',
  },
  dictionary: {
    label: 'Use as the dictionary',
    help: 'Guess the Word then accepts only this list’s words as guesses. Otherwise it accepts the usual words too.',
  },
  relaxedHelp: 'More turns for words of 3 to 5 letters.',
  shared: 'Lives, difficulty and Relaxed are the same as in your random games.',
};

/** Why a line was left out. */
export const SKIP_TEXT = {
  heading: 'Taken as a heading.',
  'no-entry': 'Nothing in the column of entries.',
  damaged: 'It has a garbled character.',
  'in-list': 'Already in the list.',
  'secret-without-letters': 'An entry needs at least one letter.',
  'secret-too-long': `An entry can have at most ${MAX_SECRET} characters.`,
  duplicate: (line: number) => `Already on line ${line}.`,
  /** `language` is named in itself, as "Polski". */
  playableIn: (language: string) => `It can be played in ${language}.`,
};

const SAVE_AS = 'Save it as “CSV UTF-8” from a spreadsheet, or as plain text in UTF-8';
const OR_PASTE = 'or copy the words and paste them here.';

export const FILE_FAULTS = {
  'too-big': (megabytes: number) =>
    `This is over ${megabytes} MB, the most that can be read. Split it into smaller lists.`,
  'big-workbook': (megabytes: number) =>
    `This workbook is too large: over ${megabytes} MB unpacked, or over 5 million cells on a sheet, empty ones included. Copy the words to a new workbook, ${OR_PASTE}`,
  'open-quote': (line: number) =>
    `A quotation mark opens on line ${numeral(line)} and is never closed, and one line is very long. Close or remove it, and try again.`,
  unreadable: 'Reading this failed. Split it into smaller lists, and try again.',
  spreadsheet: `This spreadsheet cannot be read: it is damaged, has a password, or is not an .xlsx workbook. Save it as .xlsx or as “CSV UTF-8”, ${OR_PASTE}`,
  document: `This is a formatted document, not plain text. Save it as plain text (.txt) in UTF-8, ${OR_PASTE}`,
  pdf: 'This is a PDF, not plain text. Open it, copy the words and paste them here.',
  'not-text': `This file is not plain text: it has zero bytes in it, as pictures, archives and UTF-16 with no byte-order mark do. ${SAVE_AS}.`,
  'not-opened':
    'This could not be opened. It may be a folder, or have been moved or changed. Choose the file again.',
  'not-utf-8': (line: number) =>
    `Line ${numeral(line)} has a character that is not UTF-8, so the file is probably in an older encoding and its accents would be garbled. If it came from a spreadsheet, choose the workbook itself (.xlsx). Otherwise save it as “CSV UTF-8” or as plain text in UTF-8, ${OR_PASTE}`,
};
