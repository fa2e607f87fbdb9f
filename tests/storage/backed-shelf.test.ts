import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { BackedShelf } from '../../web/storage/backed-shelf.ts';
import { edition } from '../../web/storage/database.ts';

vi.stubGlobal('navigator', {});

const Schema = v.object({ version: v.literal(1), id: v.string(), count: v.number() });
const record = (id, count = 1) => ({ version: 1, id, count });
const newShelf = () =>
  new BackedShelf('visits', 1, Schema, (here, incoming) => (here.count < incoming.count ? incoming : here));

const refuse = (name) => () => {
  throw new DOMException('', name);
};
const TROUBLES = {
  full: () => vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(refuse('QuotaExceededError')),
  blocked: () => vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(refuse('SecurityError')),
};

afterEach(async () => {
  vi.restoreAllMocks();
  await newShelf().remove(['a', 'ab', 'b']);
});

test.each(['full', 'blocked'])('%s: records are held, and only news redraws a screen', async (trouble) => {
  const shelf = newShelf();
  TROUBLES[trouble]();
  const first = edition.value;
  for (const each of [record('a'), record('a'), record('ab'), record('b'), record('a', 3), record('a', 2)])
    expect(await shelf.keep(each)).toBe(false);
  expect(await shelf.find('a')).toEqual(record('a', 3));
  expect(await shelf.find('c')).toBeUndefined();
  expect(await shelf.findAll('a')).toEqual([record('a', 3), record('ab')]);
  expect(shelf.isUnsaved(record('a'))).toBe(true);
  // It fails after whatever the reading has started.
  await shelf.keep(record('b'));
  expect(edition.value - first).toBe(4);

  await shelf.remove(['a']).catch(() => {});
  expect([await shelf.find('a'), shelf.isUnsaved(record('a'))]).toEqual([undefined, false]);
});

test.each(['full', 'blocked'])('%s: what was refused is saved once storage works', async (trouble) => {
  const shelf = newShelf();
  const spy = TROUBLES[trouble]();
  await shelf.keep(record('a'));
  spy.mockRestore();
  expect(await shelf.findAll()).toEqual([record('a')]);
  await expect.poll(() => shelf.isUnsaved(record('a'))).toBe(false);
  expect(await newShelf().all()).toEqual([record('a')]);
});

test('a held record is merged with what another tab stored, and one that is stored is not called unsaved', async () => {
  const shelf = newShelf();
  await newShelf().add([record('a', 5), record('b')]);
  TROUBLES.full();
  expect([await shelf.keep(record('a', 2)), await shelf.keep(record('b', 2))]).toEqual([true, false]);
  expect(await shelf.findAll()).toEqual([record('a', 5), record('b', 2)]);
  expect([shelf.isUnsaved(record('a')), shelf.isUnsaved(record('b'))]).toEqual([false, true]);
});

test('a record is found while it is being saved, and a refusal that a later save has overtaken is no refusal', async () => {
  const shelf = newShelf();
  let fail = () => {};
  vi.spyOn(shelf, 'add').mockImplementationOnce(() => new Promise((_, reject) => (fail = reject)));
  const slow = shelf.keep(record('a'));
  expect(await shelf.find('a')).toEqual(record('a'));
  await shelf.keep(record('a', 2));
  fail();
  expect([await slow, shelf.isUnsaved(record('a'))]).toEqual([true, false]);
});
