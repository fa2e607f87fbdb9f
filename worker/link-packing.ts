// A round as few bytes. Links never expire, so a change here needs a new version. The layout is in docs/friends.md.
import type { Difficulty, Mode } from '../shared/game/modes.ts';
import type { PictureName } from '../shared/game/pictures.ts';
import type { Round } from '../shared/links/round.ts';

const VERSION = 1;
const HEAD = 8;

// Frozen: a new name takes a new number. Zero means that no difficulty or picture was chosen.
const MODE_CODES: Record<Mode, number> = {
  'guess-the-word': 0,
  classic: 1,
  pioneers: 2,
  lives: 3,
  'six-guesses': 4,
};
const DIFFICULTY_CODES: Record<Difficulty, number> = { normal: 1, hard: 2, strict: 3 };
const PICTURE_CODES: Record<PictureName, number> = { gallows: 1, flower: 2, snowman: 3 };

const named = <Name extends string>(
  codes: Record<Name, number>,
  code: number | undefined,
): Name | undefined => (Object.keys(codes) as Name[]).find((name) => codes[name] === code);

// Each character of a secret takes ten bits, so that a link's length cannot tell é from e. Every letter that a
// key reaches is in one of two blocks. Other signs, which the board shows anyway, are percent-encoded.
const BITS = 10;
const OUTSIDE = /%|[^\n -\u024f\u1e00-\u1eff]/gu;
const HIGH_BLOCK = 0x1e00;
const MOVED_TO = 0x300;

const sizeOf = (characters: number): number => Math.ceil((characters * BITS) / 8);

/** One line of text, which cannot turn the text around it back to front. */
const oneLine = (text = ''): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** The secrets must have passed `checkSecret`. */
export function pack({ mode, lives, relaxed, difficulty, picture, from, title, entries }: Round): Uint8Array {
  const secrets = entries.map(({ secret }) => secret.replace(OUTSIDE, encodeURIComponent)).join('\n');
  const lines = [from, title, ...entries.map(({ clue }) => clue)].map(oneLine);
  const text = new TextEncoder().encode(lines.join('\n').trimEnd());

  const bytes = new Uint8Array(HEAD + sizeOf(secrets.length) + text.length);
  bytes.set([
    VERSION,
    MODE_CODES[mode],
    lives ?? 0,
    Number(relaxed ?? false),
    difficulty ? DIFFICULTY_CODES[difficulty] : 0,
    picture ? PICTURE_CODES[picture] : 0,
    secrets.length & 255,
    secrets.length >> 8,
  ]);
  const view = new DataView(bytes.buffer);
  for (let at = 0, bit = HEAD * 8; at < secrets.length; at++, bit += BITS) {
    const code = secrets.charCodeAt(at);
    const moved = code < HIGH_BLOCK ? code : code - HIGH_BLOCK + MOVED_TO;
    view.setUint16(bit >> 3, view.getUint8(bit >> 3) | (moved << (bit & 7)), true);
  }
  bytes.set(text, bytes.length - text.length);
  return bytes;
}

/** Undefined for another version, or a mode that came later. Spaces after the end are ignored. */
export function unpack(bytes: Uint8Array): Round | undefined {
  const [version, modeCode, lives, relaxed, difficulty, picture] = bytes.subarray(0, HEAD);
  const mode = named(MODE_CODES, modeCode);
  if (version !== VERSION || !mode) return undefined;

  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint16(HEAD - 2, true);
  let secrets = '';
  for (let bit = HEAD * 8; secrets.length < count; bit += BITS) {
    const moved = (view.getUint16(bit >> 3, true) >> (bit & 7)) & (2 ** BITS - 1);
    secrets += String.fromCharCode(moved < MOVED_TO ? moved : moved - MOVED_TO + HIGH_BLOCK);
  }
  const text = new TextDecoder().decode(bytes.subarray(HEAD + sizeOf(count)));
  const [from, title, ...clues] = text
    .trimEnd()
    .split('\n')
    .map((line) => line || undefined);
  return {
    mode,
    lives: lives || undefined,
    relaxed: Boolean(relaxed) || undefined,
    difficulty: named(DIFFICULTY_CODES, difficulty),
    picture: named(PICTURE_CODES, picture),
    from,
    title,
    entries: decodeURIComponent(secrets)
      .split('\n')
      .map((secret, at) => ({ secret, clue: clues[at] })),
  };
}
