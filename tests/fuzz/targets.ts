// What takes text or files from outside: the inputs for each, and what must hold for every one.
import 'fake-indexeddb/auto';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/node';
import { checkEntry } from '../../shared/lists/cells.ts';
import { MAX_CLUE, packEntries, unpackEntries } from '../../shared/lists/entries.ts';
import { readList } from '../../shared/lists/read.ts';
import { writeList } from '../../shared/lists/write.ts';
import { findLink } from '../../web/features/friends/find-link.ts';
import { previews } from '../../web/features/lists/preview.ts';
import { sheetsOf } from '../../web/features/lists/workbook.ts';
import { LISTS } from '../lists/teachers.ts';
import { edits, jsonLike, mangled, textLike } from './mangle.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const json = (name) => JSON.parse(fixture(`${name}.json`));

/** A fault with a name, or readings whose entries can be played and survive an export. */
function checkPreviews(source) {
  const found = 'code' in source ? source : previews({ source, chosen: {}, known: '', usual: 'en' });
  if ('code' in found) return 'refused';
  assert(found.length > 0);
  for (const preview of found.filter(({ entries }) => entries)) {
    const entries = unpackEntries(preview.entries);
    for (const { text, clue = '' } of entries) {
      assert.equal(checkEntry(text, preview), text);
      assert(clue.length <= MAX_CLUE);
    }
    const again = readList(writeList(entries, { ...preview, title: 'Zoo' }));
    assert.deepEqual(
      again.map((each) => packEntries(each.entries)),
      [preview.entries],
    );
  }
  return 'read';
}

const lists = () => ({
  inputs: textLike([
    ...LISTS.map(([text]) => text),
    '#separator:tab\n#html:true\nriver\tflows<br>&#65;',
    'Word,Clue\n"a, b","c"',
  ]),
  check: (text) => checkPreviews({ bytes: strToU8(text), name: 'list.txt' }),
});

async function workbooks() {
  const data = [
    ['Word', 'Clue'],
    ['seven', 7],
    [true, 'not\nfalse'],
  ];
  const parts = unzipSync(
    await writeWorkbook([
      { sheet: 'One', data },
      { sheet: 'Two', data },
    ]).toBuffer(),
  );
  const names = Object.keys(parts).filter((name) => name.startsWith('xl/'));
  return {
    inputs: fc.tuple(
      fc.constantFrom(...names),
      edits,
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 2 }),
    ),
    check([name, changes, flips]) {
      const bytes = zipSync(
        { ...parts, [name]: strToU8(mangled(strFromU8(parts[name]), changes)) },
        { mtime: '2026-12-01' },
      );
      for (const [at, byte] of flips) bytes[at % bytes.length] = byte;
      return sheetsOf(bytes).then(checkPreviews);
    },
  };
}

async function histories() {
  // The little of a page that storage needs.
  Object.assign(globalThis, {
    addEventListener() {},
    location: new URL('https://example.test/'),
    document: new EventTarget(),
  });
  globalThis.navigator ??= {};
  const [{ Unreadable }, { openHistory }, { importHistory }, { inStore }, { SHELVES }] = await Promise.all([
    import('../../web/features/backup/format.ts'),
    import('../../web/features/backup/open.ts'),
    import('../../web/features/backup/import.ts'),
    import('../../web/storage/database.ts'),
    import('../../web/storage/shelves.ts'),
  ]);
  // No waiting move is sent, so only the import changes what is stored.
  Object.assign((await import('../../web/table/this-tab.ts')).tables, { join() {}, leave() {} });
  const whole = {
    ...json('history-1'),
    version: 2,
    games: [...json('history-1').games, ...Object.values(json('saved-games-2')), json('own-daily-1').game],
    madeLinks: [json('made-link-1')],
    visits: [json('visit-1')],
    handIns: [json('hand-in-1')],
    ownDailies: [json('own-daily-1').daily],
    ...json('family-1'),
  };
  const alone = (name) => ({ format: whole.format, version: 2, games: [], lists: [], [name]: whole[name] });
  const samples = ['games', 'lists', ...SHELVES.map(({ name }) => name)].map(alone);
  return {
    inputs: fc
      .tuple(fc.nat(samples.length - 1), fc.nat(3))
      .chain(([at, kind]) =>
        fc.tuple(
          fc.constant(JSON.stringify(samples[at])),
          kind
            ? jsonLike(samples[at])
            : textLike([JSON.stringify(samples[at]), fixture('history-link-1.txt')]),
        ),
      ),
    /** On a device with the sound records, it is refused by name or merged, and a second time adds nothing. */
    async check([sound, text]) {
      const history = await openHistory(text).catch((error) => assert(error instanceof Unreadable, error));
      if (!history) return 'refused';
      for (const name of ['games', 'summaries', 'lists', ...SHELVES.map((shelf) => shelf.name)])
        await inStore(name, 'readwrite', (store) => store.clear());
      assert.equal((await importHistory(await openHistory(sound))).damaged, 0);
      assert((await importHistory(history)).known >= 0);
      const { games, lists, shelved } = await importHistory(history);
      assert.deepEqual({ games, lists, shelved }, { games: 0, lists: 0, shelved: 0 });
      for (const shelf of SHELVES)
        assert.equal(
          (await shelf.all()).length,
          await inStore(shelf.name, 'readonly', (store) => store.count()),
          shelf.name,
        );
      return 'read';
    },
  };
}

const links = () => ({
  inputs: textLike([
    'Try https://example.test/#/c/24-AQx_y. Good luck!',
    'https://mail.test/?u=https%3A%2F%2Fexample.test%2F%23%2Ftoday&x=1',
  ]),
  check(text) {
    const path = findLink(text, 'example.test');
    assert.match(path ?? '', /^[\w/=.~-]*$/);
    return path ? 'read' : 'refused';
  },
});

export const TARGETS = { lists, workbooks, histories, links };
