import { expect, test } from 'vitest';
import { lineOf } from '../../shared/lists/entries.ts';
import { oddEntries } from '../../shared/lists/odd.ts';
import { readList } from '../../shared/lists/read.ts';
import { LISTS } from './teachers.ts';

const shown = (entries) => entries.map((entry) => lineOf(entry).replace('\t', '=')).join(' | ');

test.each(LISTS)('%j is on offer, once what is pointed out is removed', (text, meant) => {
  const offered = readList(text).flatMap(({ entries }) => {
    const odd = oddEntries(entries);
    return [entries, entries.filter((entry) => !odd.includes(entry))].map(shown);
  });
  expect(offered).toContain(meant);
});
