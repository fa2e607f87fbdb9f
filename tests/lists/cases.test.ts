// Lists that release 1.0.0 misread. Each stands for a kind.
import { expect, test } from 'vitest';
import { maskedClue } from '../../shared/lists/mask-clue.ts';
import { readList } from '../../shared/lists/read.ts';
import { writeList } from '../../shared/lists/write.ts';
import { decode } from '../../web/features/lists/decode.ts';
import { readingsOf } from './reading.ts';

test.each([
  ['Babies\nladies\ncities\nparties', 'Babies | ladies | cities | parties'],
  ['Always\nbecause\nfriend\npeople', 'Always | because | friend | people'],
  [
    'question, mention, position, action\nstation, fiction, motion, nation',
    'question | mention | position | action | station | fiction | motion | nation',
  ],
  [
    'word, work, worm, world\nworth, worse, worst, worship',
    'word | work | worm | world | worth | worse | worst | worship',
  ],
  ['1. because\t6. would\n2. friend\t7. school', 'because | would | friend | school'],
  ['1. because     6. would\n2. friend      7. school', 'because | would | friend | school'],
  ['because,\nfriend,\nsaid.', 'because | friend | said'],
  [
    'because\ntheir (belonging to them)\nfriend\nthere (a place)\nsaid\npeople',
    'because | their=belonging to them | friend | there=a place | said | people',
  ],
  [
    'Mercury,Smallest\nVenus,The hottest planet\nEarth,Where we live',
    'Mercury=Smallest | Venus=The hottest planet | Earth=Where we live',
  ],
  [
    'February,Second month\nbecause,for the reason that',
    'February=Second month | because=for the reason that',
  ],
  ['Word,What it means\ncat,a pet\nowl,it hoots', 'cat=a pet | owl=it hoots'],
  ['Spelling word,Clue for pupils\ncat,a pet\nowl,it hoots', 'cat=a pet | owl=it hoots'],
  ['Word,Use in a sentence\ncat,My cat purrs.', 'cat=My cat purrs.'],
  [
    'cat,animal\ndog,animal\nowl,animal\napple,fruit\npear,fruit',
    'cat=animal | dog=animal | owl=animal | apple=fruit | pear=fruit',
  ],
  ['seven,7\neight,8', 'seven=7 | eight=8'],
  ['#separator:tab\n#html:true\n#tags column:3\nriver\tflows<br>to sea\tgeo', 'river=flows to sea'],
  ['#separator:Pipe\n#html:true\n#deck column:1\nGeo|<b>river</b>|wet&nbsp;&amp; long', 'river=wet & long'],
  ['año\tyear\nano\t…\npapa\tpotato\npapá\tdad', 'año=year | ano=… | papa=potato | papá=dad'],
  ['Straße - street\nFuß - foot', 'Straße=street | Fuß=foot'],
  ['cœur\nsœur', 'cœur | sœur'],
  ['кошка\nсобака', 'кошка | собака'],
])('%j is read at once', (text, meant) => expect(readingsOf(text)).toEqual([meant]));

test.each([
  [
    'because friend people said which\nwould school could should their',
    'because | friend | people | said | which | would | school | could | should | their',
    'because friend people said which | would school could should their',
  ],
  ['Spellings: because, friend, people', 'because | friend | people', 'Spellings=because, friend, people'],
  [
    'because, friend, people and said',
    'because | friend | people | said',
    'because | friend | people and said',
  ],
  [
    'because. I ran because I was late.\nfriend. She is my friend.',
    'because=I ran because I was late. | friend=She is my friend.',
    'because. I ran because I was late. | friend. She is my friend.',
  ],
])('%j is asked about', (text, ...readings) => expect(readingsOf(text)).toEqual(readings));

test('a label is the title', () =>
  expect(readList('Spellings: because, friend, people')[0].title).toBe('Spellings'));

test.each([
  ['because', 'I ran because I was late.', 'I ran ____ I was late.'],
  ['friend', 'Friends need a FRIEND.', '____ need a ____.'],
  ['ice cream', 'Ice-cream is not ice.', '____ is not ice.'],
  ['cat', 'Cats, in a category', '____, in a category'],
  ['a', 'as a rule', 'as ____ rule'],
  ['café', 'a cafe', 'a ____'],
  ['happy', 'Not unhappy', 'Not ____'],
  ['árbol', 'un a\u0301rbol', 'un ____'],
  ['owl', undefined, undefined],
])('%s is masked in its clue', (text, clue, masked) => expect(maskedClue({ text, clue }, {})).toBe(masked));

test.each([
  { title: 'Week 3: 12/01 "hard"', language: 'en', isDictionary: true, anyLetters: false },
  { title: '=SUM(A1), or so', language: 'it', isDictionary: false, anyLetters: true },
])('an export keeps %j', (facts) => {
  const entries = [{ text: 'papa' }, { text: 'papá', clue: 'dad' }];
  expect(readList(writeList(entries, facts), {}, [], 'de')).toMatchObject([{ ...facts, entries }]);
});

test.each(['\n', '\r\n', ',,\n'])('10 MB of %j before the words are passed over', (empty) => {
  const count = Math.floor(1e7 / empty.length);
  expect(readList(`${empty.repeat(count)}cat\n42`)).toMatchObject([
    { entries: [{ text: 'cat' }], skipped: [{ line: count + 2 }] },
  ]);
});

test.each(['cat\n"', 'cat\ndog,"', 'cat\n"dog\n'])(
  '%j before a line of 9 MB is refused with its cause',
  (start) => {
    expect(decode(Buffer.from(start + 'x'.repeat(9e6)), 'list.csv')).toEqual({ code: 'open-quote', line: 2 });
  },
);

test('without one, only that line is skipped', () => {
  expect(readList(`cat\n${'x'.repeat(9e6)}`)).toMatchObject([
    { entries: [{ text: 'cat' }], skipped: [{ reason: { code: 'secret-too-long' } }] },
  ]);
});

test('a second reading is not taken unasked because the first has no entry', () =>
  expect(readingsOf('window /ˈwɪndəʊ/ – okno\nchair /tʃeə/ – krzesło')).toHaveLength(2));
