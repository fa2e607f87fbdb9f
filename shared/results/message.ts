// The text after `#/r/`: a version, the length, the fields and a checksum. Later versions keep this frame, so
// that damage is never taken for a newer release.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { BitReader, BitWriter, Misfit } from './bits.ts';
import { DAYS_BACK, type Message, pack, placeOf, Unknown, unpack } from './layout.ts';
import { cleanName } from './name.ts';
import { AboutSchema, MAX_MESSAGE, type Result, ResultSchema, SenderIdSchema } from './result.ts';

export type { Message };
export type Fault = 'cut-short' | 'altered' | 'oversized' | 'newer';

const VERSION = '1';
const HEAD = 3;
const CHECKSUM = 6;
/** What two characters can count. */
const LENGTHS = 64 ** 2;
const RUN = new RegExp(`^[\\w-]{0,${LENGTHS}}`);

/** In hexadecimal, since a chat would leave a last `-` or `_` out of the link. */
const checksumOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)).subarray(0, CHECKSUM / 2));

export function framed(fields: string, version = VERSION): string {
  const length = new BitWriter();
  length.choice(HEAD + fields.length + CHECKSUM, LENGTHS);
  const text = version + length.text() + fields;
  return text + checksumOf(text);
}

/** In order, with the first given for each puzzle, and for a daily only its last week. */
function chosen({ sender, about, results }: Message): Result[] {
  const places = new Map<number, Result>();
  for (const result of results) {
    if (result.sender !== sender.id || result.about.id !== about.id || result.about.kind !== about.kind)
      throw new Error('A message holds results of one sender, about one thing');
    if (!places.has(placeOf(result))) places.set(placeOf(result), v.parse(ResultSchema, result));
  }
  if (places.size === 0 && about.kind !== 'round') throw new Error('Only a round may have no result');
  const from = about.kind === 'daily' ? Math.max(...places.keys()) - DAYS_BACK : 0;
  return [...places.values()].filter((each) => placeOf(each) >= from).sort((a, b) => placeOf(a) - placeOf(b));
}

/** What follows `#/r/`. Where that would pass the limit, the longest games go without their moves. */
export function writeMessage(message: Message): string {
  const sender = { id: v.parse(SenderIdSchema, message.sender.id), name: cleanName(message.sender.name) };
  const [about, results] = [v.parse(AboutSchema, message.about), chosen(message)];
  const shortestFirst = [...results].sort((a, b) => (a.sealed?.length ?? 0) - (b.sealed?.length ?? 0));
  for (;;) {
    const fields = pack({ sender, about, results });
    if (HEAD + fields.length + CHECKSUM <= MAX_MESSAGE) return framed(fields);
    const longest = shortestFirst.pop();
    if (longest) longest.sealed = undefined;
    else for (const result of results) result.marks = undefined;
  }
}

/** Takes what follows `#/r/`, and ignores whatever is stuck to its end. */
export function readMessage(text: string): Message | Fault {
  const run = RUN.exec(text)?.[0] ?? '';
  if (run.length < HEAD) return 'cut-short';
  const length = new BitReader(run.slice(1, HEAD)).choice(LENGTHS);
  if (length > MAX_MESSAGE || run.length === LENGTHS) return 'oversized';
  if (run.length < length) return 'cut-short';
  const end = length - CHECKSUM;
  if (end < HEAD || checksumOf(run.slice(0, end)) !== run.slice(end, length)) return 'altered';
  if (!run.startsWith(VERSION)) return 'newer';
  try {
    const message = unpack(run.slice(HEAD, end));
    return message.results.every((result) => v.is(ResultSchema, result)) ? message : 'altered';
  } catch (error) {
    if (error instanceof Unknown) return 'newer';
    if (error instanceof Misfit) return 'altered';
    throw error;
  }
}
