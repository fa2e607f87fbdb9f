// A history link ends in `#/import/<version>.<data>.end`. The data is the export file, deflated, in base64url.
import { strFromU8, strToU8, Unzlib, Zlib, zlibSync } from 'fflate';
import { isSame } from '../../lib/is-same.ts';
import { Unreadable } from './format.ts';
import { piecesOf } from './pieces.ts';

const VERSION = 1;
/** Mail may have wrapped the data, and put other words after it. */
const LINK = /#\/import\/(\d+)\.([\w\s-]*)/;

/** The length of address that HTTP asks all software to support (RFC 9110, section 4.1). */
export const MAX_LINK = 8000;
/** A larger file gives more text than a phone will paste, so it gets no link. */
export const MAX_LINKED_BYTES = 5_000_000;
/** A short link can be made to unpack to any size. */
export const MAX_UNPACKED_BYTES = 100_000_000;
/** Unpacks to 16 MB at most. */
const STEP = 16_000;

/** What follows `#/` in the link to an export file. */
export async function importPath(file: Blob): Promise<string> {
  let binary = '';
  const deflater = new Zlib((bytes) => {
    binary += strFromU8(bytes, true);
  });
  for await (const piece of piecesOf(file)) deflater.push(piece);
  deflater.push(new Uint8Array(), true);
  const data = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `import/${VERSION}.${data}.end`;
}

/** The export file in the history link that a text has. Throws `Unreadable`. */
export async function linkedFile(text: string): Promise<Blob> {
  const [, version, data = ''] = LINK.exec(text) ?? [];
  if (Number(version) > VERSION) throw new Unreadable('newer');
  try {
    return await inflate(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('broken-link');
  }
}

async function inflate(deflated: Uint8Array): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const inflater = new Unzlib((bytes) => {
    size += bytes.length;
    parts.push(bytes.slice());
  });
  for (let from = 0; from < deflated.length; from += STEP) {
    inflater.push(deflated.subarray(from, from + STEP), from + STEP >= deflated.length);
    if (size > MAX_UNPACKED_BYTES) throw new Unreadable('too-large');
  }
  const file = new Blob(parts);
  // fflate writes zlib's closing checksum, but does not check it.
  const stored = zlibSync(new Uint8Array(await file.arrayBuffer()), { level: 0 });
  if (!isSame(stored.subarray(-4), deflated.subarray(-4))) throw new Unreadable('broken-link');
  return file;
}
