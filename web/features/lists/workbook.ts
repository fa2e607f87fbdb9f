import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { type FileFault, MAX_UNPACKED_MEGABYTES, type Sheet } from './decode.ts';

/** The library fills the whole rectangle up to a sheet's furthest cell, however empty. */
const MAX_CELLS = 5_000_000;

function cellsIn(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters = '', row] of xml.matchAll(/ r="([A-Z]*)(\d+)"(?![^<>]*\/>)/g)) {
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
    const isSprawling = ([name, part]: [string, Uint8Array]): boolean =>
      name.includes('sheets/') && cellsIn(new TextDecoder().decode(part)) > MAX_CELLS;
    if (isTooBig() || Object.entries(parts).some(isSprawling)) return { code: 'big-workbook' };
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
