// A round as few bytes. Links never expire, so a change here needs a new version. The layout is in docs/friends.md.
import { CHALLENGE_COUNTS } from '../shared/game/board-counts.ts';
import { type InLanguage, type LanguageCode, languageOf } from '../shared/game/language.ts';
import type { Difficulty, Mode } from '../shared/game/modes.ts';
import type { PictureName } from '../shared/game/pictures.ts';
import { sizeOfSecret } from '../shared/game/secret.ts';
import type { Round } from '../shared/links/round.ts';

const VERSION = 2;
/** The bytes before the secrets, by version. Version 1 has no language. */
const HEADS = [undefined, 8, 9];
const HEAD = 9;

// Frozen: a new name takes a new number. Zero means that no difficulty, picture or language was chosen.
const MODE_CODES: Record<Mode, number> = {
  'guess-the-word': 0,
  classic: 1,
  pioneers: 2,
  lives: 3,
  'six-guesses': 4,
};
/** In the mode's place, so that a reader that lacks them knows the link for a newer one. */
const BOARDS_CODES: Record<NonNullable<Round['boards']>, number> = { 2: 5, 4: 6 };
const DIFFICULTY_CODES: Record<Difficulty, number> = { normal: 1, hard: 2, strict: 3 };
const PICTURE_CODES: Record<PictureName, number> = { gallows: 1, flower: 2, snowman: 3 };
const LANGUAGE_CODES: Record<LanguageCode, number> = {
  en: 1,
  es: 2,
  fr: 3,
  de: 4,
  pt: 5,
  pl: 6,
  it: 7,
  nl: 8,
  sv: 9,
  tr: 10,
  ru: 11,
  uk: 12,
  el: 13,
};

const named = <Name extends string>(
  codes: Record<Name, number>,
  code: number | undefined,
): Name | undefined => (Object.keys(codes) as Name[]).find((name) => codes[name] === code);

// Each tile of a secret takes ten bits, so that a link's length cannot tell é from e, or ß from ss. Two bits name
// one of the blocks of 256 characters that hold the script's letters. Other signs, which the board shows anyway,
// are percent-encoded.
const BITS = 10;
/** By the block of the alphabet's first letter: Latin, Greek and Cyrillic. */
const BLOCKS: Record<number, number[]> = { 0: [0, 1, 2, 0x1e], 3: [0, 3, 0x1f], 4: [0, 4] };

const blocksOf = (round: InLanguage): number[] =>
  BLOCKS[languageOf(round).letters.charCodeAt(0) >> 8] as number[];

const sizeOf = (characters: number): number => Math.ceil((characters * BITS) / 8);

/** One line of text, which cannot turn the text around it back to front. */
const oneLine = (text = ''): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** The secrets must have passed `checkSecret`. */
export function pack(round: Round): Uint8Array {
  const { mode, language, boards, lives, relaxed, difficulty, picture, from, title, entries } = round;
  const blocks = blocksOf(round);
  const secrets = entries
    .map(({ secret }) => secret.padEnd(sizeOfSecret(round, secret)))
    .join('\n')
    .replace(/[^\n -$&-~]/gu, (sign) =>
      sign !== '%' && blocks.includes(sign.charCodeAt(0) >> 8) ? sign : encodeURIComponent(sign),
    );
  const lines = [from, title, ...entries.map(({ clue }) => clue)].map(oneLine);
  const text = new TextEncoder().encode(lines.join('\n').trimEnd());

  const bytes = new Uint8Array(HEAD + sizeOf(secrets.length) + text.length);
  bytes.set([
    VERSION,
    boards ? BOARDS_CODES[boards] : MODE_CODES[mode],
    lives ?? 0,
    Number(relaxed ?? false),
    difficulty ? DIFFICULTY_CODES[difficulty] : 0,
    picture ? PICTURE_CODES[picture] : 0,
    secrets.length & 255,
    secrets.length >> 8,
    language ? LANGUAGE_CODES[language] : 0,
  ]);
  const view = new DataView(bytes.buffer);
  for (let at = 0, bit = HEAD * 8; at < secrets.length; at++, bit += BITS) {
    const code = secrets.charCodeAt(at);
    const moved = (blocks.indexOf(code >> 8) << 8) | (code & 255);
    view.setUint16(bit >> 3, view.getUint8(bit >> 3) | (moved << (bit & 7)), true);
  }
  bytes.set(text, bytes.length - text.length);
  return bytes;
}

/** Undefined for a version, mode or language that came later. Spaces after the end are ignored. */
export function unpack(bytes: Uint8Array): Round | undefined {
  const head = HEADS[bytes[0] ?? 0];
  if (!head) return undefined;
  const [, modeCode, lives, relaxed, difficulty, picture, , , languageCode] = bytes.subarray(0, head);
  const boards = CHALLENGE_COUNTS.find((count) => BOARDS_CODES[count] === modeCode);
  const mode = named(MODE_CODES, boards ? 0 : modeCode);
  const language = named(LANGUAGE_CODES, languageCode);
  if (!mode || (languageCode && !language)) return undefined;

  const blocks = blocksOf({ language });
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint16(6, true);
  let secrets = '';
  for (let bit = head * 8; secrets.length < count; bit += BITS) {
    const moved = (view.getUint16(bit >> 3, true) >> (bit & 7)) & (2 ** BITS - 1);
    secrets += String.fromCharCode(((blocks[moved >> 8] as number) << 8) | (moved & 255));
  }
  const text = new TextDecoder().decode(bytes.subarray(head + sizeOf(count)));
  const [from, title, ...clues] = text
    .trimEnd()
    .split('\n')
    .map((line) => line || undefined);
  return {
    mode,
    language,
    boards,
    lives: lives || undefined,
    relaxed: Boolean(relaxed) || undefined,
    difficulty: named(DIFFICULTY_CODES, difficulty),
    picture: named(PICTURE_CODES, picture),
    from,
    title,
    entries: decodeURIComponent(secrets)
      .split('\n')
      .map((secret, at) => ({ secret: secret.trimEnd(), clue: clues[at] })),
  };
}
