import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { MAX_UNPACKED_MEGABYTES } from '../../web/features/lists/decode.ts';
import { previews } from '../../web/features/lists/preview.ts';
import { sheetsOf } from '../../web/features/lists/workbook.ts';

const workbook = (...sheets) =>
  writeWorkbook(sheets.map((data, at) => ({ sheet: `Week ${at + 1}`, data }))).toBuffer();

async function read(bytes) {
  const source = await sheetsOf(bytes);
  return previews({ source, chosen: {}, known: '', usual: 'en' }).map(({ sheet, entries }) => [
    sheet,
    entries,
  ]);
}

test('cells are read as they show, and an empty sheet is not asked about', async () => {
  const rows = [
    [],
    [null, 'Word', 'Clue'],
    [null, true, 'not\nfalse'],
    [null, 'seven', 7],
    [null, 'hi', '"Hi," I said'],
  ];
  expect(await read(await workbook([[null]], rows))).toEqual([
    [undefined, 'true\tnot false\nseven\t7\nhi\t"Hi," I said'],
  ]);
});

test('each sheet is a reading', async () => {
  expect(await read(await workbook([['cat'], ['owl']], [['fox - it barks']]))).toEqual([
    ['Week 1', 'cat\nowl'],
    ['Week 2', 'fox\tit barks'],
  ]);
});

test('one that unpacks past the limit, sprawls or is cut short is refused', async () => {
  const bytes = await workbook([['cat']]);
  const parts = unzipSync(bytes);
  const path = 'xl/worksheets/sheet1.xml';
  const far = strFromU8(parts[path]).replace('r="A1"', 'r="XFD999999"').replace('r="1"', 'r="999999"');
  for (const sheet of [new Uint8Array(MAX_UNPACKED_MEGABYTES * 1e6), strToU8(far)])
    expect(await sheetsOf(zipSync({ ...parts, [path]: sheet }, { level: 0 }))).toEqual({
      code: 'big-workbook',
    });
  for (const damage of ['r="aaaa1"', `r="A1" ${'x '.repeat(30_000)}`]) {
    const sheet = strToU8(strFromU8(parts[path]).replace('r="A1"', damage));
    expect(await sheetsOf(zipSync({ ...parts, [path]: sheet }))).toEqual({ code: 'spreadsheet' });
  }
  expect(await sheetsOf(bytes.subarray(0, 500))).toEqual({ code: 'spreadsheet' });
});
