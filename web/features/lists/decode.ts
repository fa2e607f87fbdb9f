/** Why a file cannot be read as text. */
export type FileFault =
  | {
      code:
        | 'too-big'
        | 'big-workbook'
        | 'unreadable'
        | 'spreadsheet'
        | 'document'
        | 'pdf'
        | 'not-text'
        | 'not-opened';
    }
  | { code: 'not-utf-8' | 'open-quote'; line: number };

export interface Sheet {
  name: string;
  text: string;
}

export const MAX_MEGABYTES = 10;
/** A workbook is an archive, and a small one can hold far more. */
export const MAX_UNPACKED_MEGABYTES = 50;

const SPREADSHEET = /\.(xls[xmb]?|ods|numbers)$/i;
const LINE_END = /\r\n?|\n/;
const DOCUMENT = /\.(docx?|odt|pages)$/i;

/** An archive with a workbook's name. */
export const isWorkbook = ([first, second, third]: Uint8Array, name: string): boolean =>
  first === 0x50 && second === 0x4b && third === 3 && SPREADSHEET.test(name);

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** A file's text: UTF-16 if its byte-order mark says so, and otherwise UTF-8. */
export function decode(bytes: Uint8Array, name: string): string | FileFault {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.startsWith('%PDF-')) return { code: 'pdf' };
  if (/^(\{\\rtf|\s*<(!doctype|html|\?xml))/i.test(text)) return { code: 'document' };
  if (text.includes('\0')) {
    if (SPREADSHEET.test(name)) return { code: 'spreadsheet' };
    return { code: DOCUMENT.test(name) ? 'document' : 'not-text' };
  }
  const damage = text.indexOf('\ufffd');
  if (damage >= 0) return { code: 'not-utf-8', line: text.slice(0, damage).split(LINE_END).length };
  // Among short lines a stray quotation mark is only a character. Before an endless one, the file is broken.
  const isOpen = (part: string): boolean => part.split('"').length % 2 === 0;
  if (!/^.{100000}/m.test(text) || !isOpen(text)) return text;
  return { code: 'open-quote', line: text.split(LINE_END).findIndex(isOpen) + 1 };
}
