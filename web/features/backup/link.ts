// A history link ends in `#/import/<version>.<data>.end`. The data is the export file, deflated, in base64url.
import { type Incoming, MAX_BYTES, readHistory, Unreadable } from './format.ts';

const VERSION = 1;
/** Mail may have wrapped the data, and put other words after it. */
const LINK = /#\/import\/(\d+)\.([\w\s-]*)/;

/** The length of address that HTTP asks all software to support (RFC 9110, section 4.1). */
export const MAX_LINK = 8000;

/** What follows `#/` in the link to an export file. */
export async function importPath(file: string): Promise<string> {
  const deflated = new Blob([file]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `import/${VERSION}.${data}.end`;
}

/** Reads an export file's text, or text with a history link in it. Throws `Unreadable`. */
export async function readText(text: string): Promise<Incoming> {
  if (text.length > MAX_BYTES) throw new Unreadable('too-large');
  const trimmed = text.trim();
  if (!trimmed) throw new Unreadable('empty');
  if (trimmed.startsWith('{') || !trimmed.includes('#/import/')) return readHistory(trimmed);

  const [, version, data = ''] = LINK.exec(trimmed) ?? [];
  if (Number(version) > VERSION) throw new Unreadable('newer');
  return readHistory(await inflate(data));
}

async function inflate(data: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const inflated = bytes.stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(inflated.pipeThrough(limit)).text();
  } catch {
    throw new Unreadable(size > MAX_BYTES ? 'too-large' : 'broken-link');
  }
}
