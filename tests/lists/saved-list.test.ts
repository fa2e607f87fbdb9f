import * as v from 'valibot';
import { expect, test } from 'vitest';
import { unpackEntries } from '../../shared/lists/entries.ts';
import { merged } from '../../web/storage/merge-lists.ts';
import { SavedListSchema } from '../../web/storage/saved-list.ts';
import list from '../fixtures/list-1.json';

test('a list of version 1 opens', () => {
  expect(unpackEntries(v.parse(SavedListSchema, list).entries)).toEqual([
    { text: 'lighthouse', clue: 'A tower that warns ships' },
    { text: 'ice cream' },
    { text: 'café' },
  ]);
});

test.each([{ version: 2 }, { id: 'a/b' }, { title: '' }, { entries: '' }, { entries: 'cat\n\tclue' }])(
  'one with %j does not',
  (damage) => expect(v.is(SavedListSchema, { ...list, ...damage })).toBe(false),
);

const at = (changedAt, entries, title = 'Zoo', id = 'a') => ({ ...list, id, changedAt, entries, title });

test.each([
  ['a new list', [], at(1, 'cat'), ['Zoo: cat']],
  ['the same list', [at(1, 'cat')], at(1, 'cat'), ['Zoo: cat']],
  ['the same list, made on each device', [at(1, 'cat', 'Zoo', 'b')], at(2, 'cat'), ['Zoo: cat']],
  ['a newer, longer version', [at(1, 'cat')], at(2, 'owl\ncat', 'Pets'), ['Pets: owl cat']],
  ['an older, shorter version', [at(2, 'cat\nowl', 'Pets')], at(1, 'cat'), ['Pets: cat owl']],
  ['an older, longer version', [at(2, 'cat', 'Pets')], at(1, 'cat\nowl'), ['Pets: cat owl']],
  [
    'a version with another clue',
    [at(1, 'cat\tpet')],
    at(2, 'cat\tpurrs'),
    ['Zoo: cat pet', 'Zoo: cat purrs'],
  ],
  [
    'a list whose id has an unreadable record',
    [{ ...at(1, 'owl'), version: 2 }],
    at(1, 'cat'),
    ['Zoo: owl', 'Zoo: cat'],
  ],
])('importing %s, once or twice', (_, here, incoming, expected) => {
  const records = new Map(here.map((each) => [each.id, each]));
  const change = merged(incoming, records);
  if (change) records.set(change.id, change);
  expect(
    [...records.values()].map(({ title, entries }) => `${title}: ${entries.replace(/\s/g, ' ')}`),
  ).toEqual(expected);
  expect(merged(incoming, records)).toBeUndefined();
});
