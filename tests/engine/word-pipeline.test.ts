import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { runIfStale } from '../../scripts/fingerprint.ts';
import { expandHunspell } from '../../scripts/words/hunspell.ts';
import { makeTrie } from '../../scripts/words/make-trie.ts';
import { packWords } from '../../scripts/words/pack-words.ts';
import { shortfalls } from '../../scripts/words/shortfalls.ts';
import { readWordData } from '../../scripts/words/sources.ts';
import { languageOf } from '../../shared/game/language.ts';
import { masker } from '../../shared/referee/mask-definition.ts';
import { openTrie } from '../../shared/words/trie.ts';
import { hasWord, unpackWords } from '../../shared/words/word-set.ts';

const root = mkdtempSync(join(tmpdir(), 'words-'));
afterAll(() => rmSync(root, { recursive: true }));

function folderOf(files) {
  const folder = mkdtempSync(join(root, 'data-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

describe('Hunspell', () => {
  const AFFIXES = `NEEDAFFIX !
FORBIDDENWORD ?
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E N 1
SFX E 0 er/S .
SFX H Y 1
SFX H 0 -se .
PFX R Y 1
PFX R 0 re [^r]`;

  test.each([
    ['a condition and a strip', 'fly/S', 'flies fly'],
    ['a prefix with a suffix', 'do/RS', 'do dos redo redos'],
    ['a suffix that takes no prefix, but another suffix', 'do/RE', 'do doer doers redo'],
    ['a prefix that does not fit', 'run/R', 'run'],
    ['a stem that is no word alone', 'new/!R', 'renew'],
    ['no form that is too long', 'border/S', 'border'],
    ['no hyphenated form', 'ir/H', 'ir'],
    ['no name or forbidden word', 'Ann/S\nbad/?', ''],
  ])('gives %s', (_, entries, expected) => {
    const forms = [...expandHunspell(AFFIXES, `1\n${entries}\n`, 6)].flatMap((each) => each.forms);
    expect(forms.sort().join(' ')).toBe(expected);
  });
});

describe('any list of words', () => {
  const { letters } = languageOf({ language: 'pl' });
  const word = fc.string({ unit: fc.constantFrom(...'azłż'), minLength: 1, maxLength: 6 });
  const list = fc.uniqueArray(word, { maxLength: 300, size: 'max' }).map((words) => words.sort());

  test('is just what its trie has', () => {
    fc.assert(
      fc.property(list, fc.array(word), (words, others) => {
        const has = openTrie(makeTrie(words, letters));
        return [...words, ...others, '', 'é'].every((each) => has(each) === words.includes(each));
      }),
    );
  });

  test('survives packing', () => {
    fc.assert(
      fc.property(list, fc.integer({ min: 1, max: 6 }), (words, length) => {
        const set = words.filter((each) => each.length === length).join('');
        return unpackWords(packWords(words, letters), length) === set;
      }),
    );
  });

  test('is found in the packed file, and nothing else is', () => {
    fc.assert(
      fc.property(list, list, (words, others) => {
        const packed = packWords(words, letters);
        const isFound = (word) => hasWord(unpackWords(packed, word.length, word), word);
        return [...words, ...others].every((word) => isFound(word) === words.includes(word));
      }),
    );
  });

  test('has the endings that many stems share written once', () => {
    const stems = ['bieg', 'czyt', 'gr', 'koch', 'pływ', 'śpiew'];
    // Each stem has a word of its own too, so that only the endings are alike.
    const words = stems
      .flatMap((stem) => ['a', 'ać', 'ają', 'amy', `o${stem}`].map((end) => stem + end))
      .sort();
    const packed = packWords(words, letters);
    expect(packed.match(/ją/g)).toHaveLength(1);
    for (const word of words) expect(hasWord(unpackWords(packed, word.length, word), word)).toBe(true);
    for (let length = 3; length <= 12; length++)
      expect(unpackWords(packed, length)).toBe(words.filter((each) => each.length === length).join(''));
  });
});

test.each([
  ['año', 'doce meses, y no un ano', 'doce meses, y no un ano'],
  ['árbol', 'como en "los Árboles"', 'como en "los …"'],
  ['gato', 'macho de la gata', 'macho de la …'],
  ['paraguas', 'sirve para la lluvia', 'sirve para la lluvia'],
  ['los Andes', 'los montes de Chile', 'los montes de Chile'],
])('Spanish masks the hint for %s', (text, definition, masked) => {
  const mask = masker(languageOf({ language: 'es' }), { stopWords: ['los', 'para'], endings: ['a', 'o'] });
  expect(mask({ text, definition })).toBe(masked);
});

test('a language is filed by tiles in its true spelling, and all its faults are told at once', () => {
  const data = readWordData(
    'de',
    folderOf({
      'grammar.txt': 'stop words | der ein für\nendings | e en\nvorsilben | un',
      'answers/6.txt': 'Straße | ein Weg\nSonnig',
      'answers/7.txt': 'Straße | ein Weg für Autos\nStrasse | ein Weg\nHaustür | Eingang, eine Tür',
      'daily/classic/2026-12-01.txt': 'Elefant | Tiere',
    }),
  );
  expect(data.answers[7].at(-1)).toEqual({ text: 'Straße', key: 'strasse', definition: 'ein Weg für Autos' });
  const told = [...data.faults, ...shortfalls('de', data)].join('\n');
  for (const fault of [
    'grammar.txt:3: "vorsilben" is not one of',
    'add a line "prefixes | …"',
    '6.txt:1: "Straße" has 7 letters, not 6',
    '6.txt:2: no definition found',
    '7.txt:2: "Strasse" is already at',
    '7.txt:3: the hint for "Haustür" gives the word away',
    '5.txt: this file is missing',
    'Answers of 5 letters: 0, and at least 500 are needed',
    '"Elefant" is not in categories/Tiere.txt',
  ])
    expect(told).toContain(fault);
});

test('a build step runs again only when it failed, or its inputs, settings or outputs have changed', async () => {
  const folder = folderOf({ 'in/a.txt': 'a' });
  const [input, output] = [join(folder, 'in'), join(folder, 'out')];
  async function runs(settings = '', succeeds = true) {
    let ran = false;
    const run = async () => {
      ran = true;
      writeFileSync(output, 'built');
      return succeeds;
    };
    await runIfStale({ stamp: join(folder, 'stamp'), inputs: [input], outputs: [output], settings, run });
    return ran;
  }
  expect([await runs('', false), await runs(), await runs()]).toEqual([true, true, false]);
  writeFileSync(join(input, 'b.txt'), '');
  expect([await runs(), await runs()]).toEqual([true, false]);
  rmSync(output);
  expect([await runs(), await runs('other')]).toEqual([true, true]);
});
