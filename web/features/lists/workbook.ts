import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { type FileFault, MAX_UNPACKED_MEGABYTES, type Sheet } from './decode.ts';

/** The library fills the whole rectangle up to a sheet's furthest cell, however empty. */
const MAX_CELLS = 5_000_000;

/** The library makes a row or a column of any address, however far away that is. */
const BAD_ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*\s)?r\s*=(?!["'][A-Z]{0,3}\d{1,7}["'])/;

/** The library goes over an unfinished tag again with each piece that it reads. */
const ENDLESS_TAG = /<[^<>]{50000}/;

function cellsIn(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=["']([A-Z]*)(\d+)["'](?![^<>]*\/>)/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** As a spreadsheet copies it. One makes a truth value of the word "true". */
function textOf(cell: unknown): string {
  const text = cell instanceof Date ? (cell.toJSON() ?? '').slice(0, 10) : String(cell ?? '');
  return /[\t\n\r]|^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The sheets of an .xlsx file, each as text with tabs between its cells. */
export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[] | FileFault> {
  let size = 0;
  const isTooBig = (): boolean => size > MAX_UNPACKED_MEGABYTES * 1e6;
  try {
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/.test(name)) return false;
        size += originalSize;
        return !isTooBig();
      },
    });
    const xmls = Object.values(parts).map((part) => new TextDecoder().decode(part));
    const isSprawling = (xml: string): boolean => xml.includes('sheetData') && cellsIn(xml) > MAX_CELLS;
    if (xmls.some((xml) => ENDLESS_TAG.test(xml) || BAD_ADDRESS.test(xml))) return { code: 'spreadsheet' };
    if (isTooBig() || xmls.some(isSprawling)) return { code: 'big-workbook' };
    // Given packed parts, the library would unpack them without limit, in workers that the page's policy forbids.
    const sheets = await readWorkbook(new Blob([zipSync(parts, { level: 0 })]));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(textOf).join('\t')).join('\n'),
    }));
  } catch {
    return { code: 'spreadsheet' };
  }
}
