import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { MAX_CLUE } from '../../shared/lists/entries.ts';
import { oddEntries } from '../../shared/lists/odd.ts';
import { readList } from '../../shared/lists/read.ts';
import { readingsOf } from './reading.ts';

const read = (text, chosen) => readingsOf(text, chosen).join(' OR ').split(' | ');

describe('the same words, as people have them', () => {
  test.each(
    Object.entries({
      'one a line': 'cat\nice cream\nowl\nfox',
      'any line ends': 'cat\r\nice cream\rowl\u2028fox\r\r\n',
      'an empty line after the first': 'cat\n\nice cream\nowl\nfox',
      'empty rows and stray spaces': '\n\n  cat \n\n\tice cream\t\n \n""\nowl\u00a0\nfox\u200b',
      slashes: 'cat / ice cream / owl / fox',
      commas: 'cat, ice cream, owl, fox',
      'commas without spaces': 'cat,ice cream,owl,fox,',
      'commas and a last line of one': 'cat, ice cream, owl\nfox',
      'a sentence': 'cat, ice cream, owl, and fox.',
      'a comma after each line': 'cat,\nice cream,\nowl,\nfox',
      semicolons: 'cat; ice cream; owl; fox',
      'a row of a spreadsheet': 'cat\tice cream\towl\tfox',
      'empty columns': ';cat;;\n;ice cream;;\n;;;\n;owl;;\n;fox;;',
      quoted: '"cat", "ice cream", “owl”, \'fox\'',
      'an array': '["cat", "ice cream", "owl", "fox"]',
      numbered: '1. cat\n2) ice cream\n(3) owl\n4 - fox',
      'numbered with no punctuation': '1 cat\n2 ice cream\n3 owl\n4 fox',
      'numbered by a word processor': '1.\tcat\n2.\tice cream\n3.\towl\n4.\tfox',
      'numbered in one line': '1. cat, 2. ice cream, 3. owl, 4. fox',
      lettered: 'a. cat\nb. ice cream\nc. owl\nd. fox',
      bullets: '- cat\n•ice cream\n* **owl**\n- [ ] fox',
      'an underlined title': 'Zoo\n===\ncat\nice cream\nowl\nfox',
      subheadings: 'Easy:\ncat\nice cream\n\n# Harder\nowl\nfox',
      'a code fence': '```csv\ncat\nice cream\nowl\nfox\n```',
      'a numbered column': '1,cat\n2,ice cream\n3,owl\n4,fox',
      'an extra column': 'word,Remarks\ncat,checked\nice cream,checked\nowl,checked\nfox,checked',
      duplicates: 'cat\nCAT\nice cream\nowl\nOwl\nfox\ncat',
      'a byte-order mark': '\ufeffcat\nice cream\nowl\nfox',
    }),
  )('%s', (_, text) => expect(read(text)).toEqual(['cat', 'ice cream', 'owl', 'fox']));
});

describe('the same clues, as people have them', () => {
  const rows = [
    ['cat', 'a pet'],
    ['ice cream', 'cold, sweet and soft'],
    ['owl', 'it hoots'],
  ];
  const each = (line) => rows.map(([word, clue], at) => line(word, clue, at + 1)).join('\n');
  const csv = each((word, clue) => `${word},"${clue}"`);
  test.each(
    Object.entries({
      csv,
      'a header': `Word,Clue\n${csv}`,
      'a title, an empty row and a header': `Zoo,\nMade on 5 May,\n,\nTERM,DEFINITION\n${csv}`,
      "Excel's first line": `sep=;\nword;clue\n${each((word, clue) => `${word};${clue}`)}`,
      tabs: each((word, clue) => `${word}\t${clue}`),
      'unquoted commas': each((word, clue) => `${word}, ${clue}`),
      'a space before the quotes': each((word, clue) => `${word}, "${clue}"`),
      'clue first, by the header': `Question;Answer\n${each((word, clue) => `${clue};${word}`)}`,
      'numbers and dates': each((word, clue, number) => `${number}\t${word}\t2026-01-0${number}\t${clue}`),
      'a category first': each((word, clue) => `easy;${word};${clue}`),
      dashes: each((word, clue) => `${word} - ${clue}`),
      'numbers and long dashes': each((word, clue, number) => `${number}. **${word}** – ${clue}`),
      colons: each((word, clue) => `${word}: ${clue}`),
      'equals signs': each((word, clue) => `${word} = ${clue}`),
      brackets: each((word, clue) => `${word} (${clue})`),
      'lined up with spaces': each((word, clue) => word.padEnd(14) + clue),
      Markdown: `| Word | Clue |\n|---|---|\n${each((word, clue) => `| ${word} | ${clue} |`)}`,
      'a line break in a cell': csv.replace('sweet and', 'sweet\nand'),
    }),
  )('%s', (_, text) => expect(read(text)).toEqual(rows.map((row) => row.join('='))));
});

describe('text that could be read two ways', () => {
  test.each([
    ['cat\tchat\ndog\tchien', 'cat=chat | dog=chien', 'cat | chat | dog | chien'],
    ['cat\nowl, fox\nhen', 'cat | owl | fox | hen', 'cat | owl, fox | hen'],
    ['Country,Capital\nPeru,Lima', 'Peru=Lima', 'Lima=Peru'],
    ['word\nwork\nworld', 'work | world', 'word | work | world'],
    [
      'Thing,Description\ncat,a pet\nowl,it hoots',
      'cat=a pet | owl=it hoots',
      'Thing=Description | cat=a pet | owl=it hoots',
    ],
    ['a pet;cat\nit hoots;owl', 'a pet=cat | it hoots=owl', 'cat=a pet | owl=it hoots'],
    ['red fox owl', 'red | fox | owl', 'red fox owl'],
    ['Up\nAlien: Romulus', 'Up | Alien=Romulus', 'Up | Alien: Romulus'],
    [
      'cat\na small pet\nowl\nit hoots',
      'cat=a small pet | owl=it hoots',
      'cat | a small pet | owl | it hoots',
    ],
    ['Easy come, easy go', 'Easy come, easy go', 'Easy come | easy go', 'Easy come=easy go'],
  ])('%j is asked about', (text, ...readings) => expect(readingsOf(text)).toEqual(readings));

  test.each([
    ['cat, a pet', 'cat=a pet', { shape: 'several' }, 'cat | a pet'],
    ['cat, dog', 'cat | dog', { shape: 'columns' }, 'cat=dog'],
    ['cat\ta pet', 'cat=a pet', { entryColumn: 1 }, 'a pet=cat'],
    ['cat\t120\nowl\t9', 'cat=120 | owl=9', { clueColumn: -1 }, 'cat | owl'],
    ['cat - pet, tame', 'cat=pet, tame', { shape: 'several', separator: 'dash' }, 'cat | pet, tame'],
    ['ice cream', 'ice cream', { shape: 'several' }, 'ice | cream'],
  ])('%j can be read another way', (text, first, chosen, other) => {
    expect(readingsOf(text)).toContain(first);
    expect(readingsOf(text, chosen)).toEqual([other]);
  });

  test.each([
    ['Week 3 spellings\ncat\nowl\nfox', ['Week 3 spellings']],
    ['Animals\ncat\nowl\nfox', ['Animals']],
    ['Zoo trip,\ncat,a pet\nowl,it hoots', ['Zoo trip']],
    ['Planet,Size\nMars,a small one\nSaturn,a big one', ['Planet']],
    ['cat\nowl\nfox\nPlease learn these by Friday', ['Please learn these by Friday']],
    ['cat,a pet\nowl,it hoots\nfox,it barks\nTotal,', ['Total']],
    ['fox - it barks\nat night\nowl - it hoots\ncat - a pet', ['at night']],
    ['cat ~\nowl ~', ['cat ~', 'owl ~']],
    ['Nouns\ncat\nowl\nVerbs\nrun\nhop', ['Nouns', 'Verbs']],
    ['cat\nice cream\nowl', []],
  ])('in %j, what is unlike the rest is kept and pointed out', (text, odd) => {
    const [{ entries }] = readList(text);
    expect(entries).toHaveLength(text.split('\n').length);
    expect(oddEntries(entries).map((entry) => entry.text)).toEqual(odd);
  });

  test.each([
    'Break a leg\nLook, no hands\nPiece of cake',
    '101 Dalmatians\n20,000 Leagues\nE. coli\n3.14 is pi',
    "yo-yo\n'tis\nrock 'n' roll\nCafé",
    '7 Up\n101 Dalmatians\n3 Musketeers',
    'Octopus\ncat\ndog\nowl',
    'school\nterm\nword\nanswer',
    'Paris\nNew York\nRome',
    'New York\nParis\nRome',
    'Apple\nbanana\nCHERRY',
    '"Hello" she said\ncat\n"dog\nowl',
  ])('%j is one entry a line', (text) => expect(read(text)).toEqual(text.split('\n')));
});

test('apostrophes are straightened, and a clue keeps the marks of any script', () => {
  expect(read('o’clock\tबिल्ली\ncafe\u0301\tแมว')).toEqual(["o'clock=बिल्ली", 'café=แมว']);
});

test('a stray quotation mark swallows no line', () => {
  expect(read('word,clue\ncat,"a pet\ndog,"barks, bites"\nowl,hoots')).toEqual([
    'cat="a pet',
    'dog=barks, bites',
    'owl=hoots',
  ]);
});

test('each skipped entry has its line and its reason', () => {
  const text = `Zoo\nword,clue,level\ncat,"a\npet",1\n\n123,\n,lost clue\nCAT,\nStraße,\n${'a'.repeat(81)},\nowl,`;
  const [{ skipped, title, columns }] = readList(text, { language: 'en' }, [{ text: 'Owl' }]);
  expect(skipped.map(({ line, reason }) => [line, ...Object.values(reason)])).toEqual([
    [1, 'heading'],
    [2, 'heading'],
    [6, 'secret-without-letters'],
    [7, 'no-entry'],
    [8, 'duplicate', 3],
    [9, 'unreachable-letter', 'ß', 'de'],
    [10, 'secret-too-long'],
    [11, 'in-list'],
  ]);
  expect([title, ...columns.filter(Boolean)]).toEqual(['Zoo', 'word', 'clue', 'level']);
});

test('a duplicate gives its clue to an entry that has none', () => {
  expect(read('cat\ndog\tit barks\nCat\ta pet\ndog\ta pet')).toEqual(['cat=a pet', 'dog=it barks']);
});

test('a long clue is cut, and its line is named', () => {
  const clue = 'x'.repeat(MAX_CLUE);
  const [{ entries, cutClues }] = readList(`word,clue\ncat,${clue}\ndog,${clue}x`);
  expect(entries.map((entry) => entry.clue)).toEqual([clue, `${clue.slice(1)}…`]);
  expect(cutClues).toEqual([3]);
});

test('in any text, every entry can be played and every row is accounted for', () => {
  const piece = fc.constantFrom('cat', 'Word', 'a pet', 'é', '1.', ...',;\t|:-="\n\n\r ()#');
  const layout = fc.record(
    { shape: fc.constantFrom('one', 'several', 'columns'), headings: fc.nat(3) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), layout, (pieces, chosen) => {
      const text = pieces.join('');
      for (const { entries, skipped } of readList(text, chosen)) {
        for (const entry of entries)
          expect(isRefusal(checkSecret({ mode: 'classic' }, entry.text))).toBe(false);
        const lines = text.split(/[\r\n]/).filter((line) => /\p{L}/u.test(line));
        if (!text.includes('"')) expect(entries.length + skipped.length).toBeGreaterThanOrEqual(lines.length);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
