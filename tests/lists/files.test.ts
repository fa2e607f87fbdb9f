import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../shared/game/language.ts';
import { checkEntry, oneLine } from '../../shared/lists/cells.ts';
import { readList } from '../../shared/lists/read.ts';
import { writeList } from '../../shared/lists/write.ts';
import { decode } from '../../web/features/lists/decode.ts';

const TEXT = 'café\no’clock';
const utf16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16, little end first', utf16],
  ['UTF-16, big end first', Buffer.from(utf16).swap16()],
])('%s is read', (_, bytes) => expect(decode(bytes, 'list.txt')).toBe(TEXT));

test.each([
  ['list.xls', 'PK\x03\x04\x14\0', { code: 'spreadsheet' }],
  ['list.docx', 'PK\x03\x04\x14\0', { code: 'document' }],
  ['list.txt', '{\\rtf1\\ansi cat}', { code: 'document' }],
  ['list.pdf', '%PDF-1.7\n', { code: 'pdf' }],
  ['list.png', '\x89PNG\r\n\x1a\n\0', { code: 'not-text' }],
  ['list.csv', 'cat\r\ncaf\xe9', { code: 'not-utf-8', line: 2 }],
])('%s holding %j is refused', (name, bytes, fault) => {
  expect(decode(Buffer.from(bytes, 'latin1'), name)).toEqual(fault);
});

const text = fc
  .array(fc.constantFrom('cat', 'Word', 'clue', 'É', '1', 'a', '**', ...`=+-@'''";;,,. :|()#•“”＝`), {
    maxLength: 7,
  })
  .map((pieces) => pieces.join(''));
const lists = fc.uniqueArray(
  fc
    .tuple(
      text.map((typed) => checkEntry(typed, {})),
      text.map(oneLine),
    )
    .filter(([entry]) => typeof entry === 'string')
    .map(([entry, clue]) => (clue ? { text: entry, clue } : { text: entry })),
  { minLength: 1, selector: (entry) => ENGLISH.small(entry.text) },
);
const FACTS = { title: '=Zoo', isDictionary: false };
const RUNS = { seed: 1, numRuns: 3000 };

test('an export reads back as the same list', () => {
  fc.assert(
    fc.property(lists, (entries) => {
      const readings = readList(decode(Buffer.from(writeList(entries, FACTS)), 'list.csv'));
      expect(readings.map((each) => each.entries)).toEqual([entries]);
    }),
    RUNS,
  );
});

test('no exported cell is a formula, whether a spreadsheet splits at commas or at semicolons', () => {
  fc.assert(
    fc.property(lists, (entries) => {
      const csv = writeList(entries, FACTS);
      const cells = [...Papa.parse(csv, { delimiter: ',' }).data.flat(), ...csv.split(/;|\r\n/)];
      expect(cells.filter((cell) => /^[ "]*[=+\-@＝]/.test(cell))).toEqual([]);
    }),
    RUNS,
  );
});

test('an ordinary export is plain CSV', () => {
  const entries = [{ text: 'café' }, { text: "'tis", clue: '=1+1' }];
  expect(writeList(entries, FACTS)).toBe(
    `\ufeffWord,Clue,List,Language,Guesses\r\ncafé,,"'=Zoo",en,usual\r\n"'tis","'=1+1",,,\r\n`,
  );
});

test('an export of release 1.0.0 opens whole', () => {
  const rows = [
    'Word,Clue',
    '"said.",',
    `"famous*","'=well known"`,
    '"brave (adj.)",',
    '"#tag",',
    `"'1. cat",`,
    `"'one,two:",`,
    'piñata,',
    'jalapeño,',
    'crème,',
  ];
  expect(readList(`\ufeff${rows.join('\r\n')}\r\n`).map(({ entries }) => entries)).toEqual([
    [
      { text: 'said.' },
      { text: 'famous*', clue: '=well known' },
      ...['brave (adj.)', '#tag', '1. cat', 'one,two:', 'piñata', 'jalapeño', 'crème'].map((text) => ({
        text,
      })),
    ],
  ]);
});
