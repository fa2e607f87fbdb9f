import { expect, test } from 'vitest';
import { withFixes } from '../../shared/lists/fixes.ts';

const read = { entries: 'cat\nowl\nfox', skipped: '2\tWhy\t1\t42\n9\tWhy\t3\t42' };

test.each([
  ['a change and a removal', { cat: 'cow\tmoos', owl: '' }, {}, 'cow\tmoos\nfox'],
  ['a restored entry, once and in its place', {}, { 42: 'forty' }, 'cat\nforty\nowl\nfox'],
  ['a restored entry that is changed again', { forty: 'fifty' }, { 42: 'forty' }, 'cat\nfifty\nowl\nfox'],
  ['a change to what is no longer there', { gone: 'back' }, { lost: 'found' }, 'cat\nowl\nfox'],
  ['a change that the language cannot spell', { cat: 'кот' }, {}, 'cat\nowl\nfox'],
  ['a change to what has since been typed', { cat: 'fox' }, {}, 'fox\nowl'],
])('%s', (_, changed, restored, entries) => {
  const fixes = { changed: new Map(Object.entries(changed)), restored: new Map(Object.entries(restored)) };
  expect(withFixes(read, fixes).entries).toBe(entries);
});
