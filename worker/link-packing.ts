// A round as few bytes. Links never expire, so a change here needs a new version. The layout is in docs/link-format.md.
import { addDays, daysBetween } from '../shared/calendar.ts';
import { CHALLENGE_COUNTS } from '../shared/game/board-counts.ts';
import { type InLanguage, type LanguageCode, languageOf } from '../shared/game/language.ts';
import type { Difficulty, Mode } from '../shared/game/modes.ts';
import type { PictureName } from '../shared/game/pictures.ts';
import { sizeOfSecret } from '../shared/game/secret.ts';
import { oneLine } from '../shared/links/one-line.ts';
import { BITS, roomForDays, sizeOf } from '../shared/links/room.ts';
import type { Round } from '../shared/links/round.ts';

const VERSION = 2;
/** The bytes before the secrets, by version. Version 1 has no language. */
const HEADS = [undefined, 8, 9];
const HEAD = 9;
/** An own daily's start follows the head, as days since `EPOCH`. */
const START = 2;
const EPOCH = '2000-01-01';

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

/** From the lowest bit of their byte up. The highest is free, and marks a link as newer. */
const FLAGS = ['relaxed', 'noHints', 'noGivingUp', 'smallLetters', 'anyGuess', 'sayAloud', 'start'] as const;

const named = <Name extends string>(
  codes: Record<Name, number>,
  code: number | undefined,
): Name | undefined => (Object.keys(codes) as Name[]).find((name) => codes[name] === code);

// Each tile of a secret takes ten bits, so that a link's length cannot tell é from e, or ß from ss. Two bits name
// one of the blocks of 256 characters that hold the script's letters. Other signs, which the board shows anyway,
// are percent-encoded.
/** By the block of the alphabet's first letter: Latin, Greek and Cyrillic. */
const BLOCKS: Record<number, number[]> = { 0: [0, 1, 2, 0x1e], 3: [0, 3, 0x1f], 4: [0, 4] };

const blocksOf = (round: InLanguage): number[] =>
  BLOCKS[languageOf(round).letters.charCodeAt(0) >> 8] as number[];

const SPACE = 32;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The secrets must have passed `checkSecret`. */
export function pack(round: Round): Uint8Array {
  const { mode, language, boards, lives, difficulty, picture, from, title, start, entries } = round;
  const blocks = blocksOf(round);
  const secrets = entries
    .map(({ secret }) => secret.padEnd(sizeOfSecret(round, secret)))
    .join('\n')
    .replace(/[^\n -$&-~]/gu, (sign) =>
      sign !== '%' && blocks.includes(sign.charCodeAt(0) >> 8) ? sign : encodeURIComponent(sign),
    );
  const names = `${oneLine(from)}\n${oneLine(title)}`;
  const text = encoder.encode([names, ...entries.map(({ clue }) => oneLine(clue))].join('\n').trimEnd());

  const head = start ? HEAD + START : HEAD;
  const textAt = head + sizeOf(secrets.length);
  const shown = encoder.encode(names).length;
  const bytes = new Uint8Array(
    start
      ? head + shown + roomForDays(round, secrets.split('\n'), text.length - shown)
      : textAt + text.length,
  );
  bytes.set([
    VERSION,
    boards ? BOARDS_CODES[boards] : MODE_CODES[mode],
    lives ?? 0,
    FLAGS.reduce((flags, name, bit) => (round[name] ? flags | (1 << bit) : flags), 0),
    difficulty ? DIFFICULTY_CODES[difficulty] : 0,
    picture ? PICTURE_CODES[picture] : 0,
    secrets.length & 255,
    secrets.length >> 8,
    language ? LANGUAGE_CODES[language] : 0,
  ]);
  const view = new DataView(bytes.buffer);
  if (start) view.setUint16(HEAD, daysBetween(EPOCH, start), true);
  writeSecrets(view, head, secrets, blocks);
  bytes.fill(SPACE, textAt).set(text, textAt);
  return bytes;
}

// The two loops have functions of their own, which the warm-up is enough to optimise.
function writeSecrets(view: DataView, from: number, secrets: string, blocks: number[]): void {
  for (let at = 0, bit = from * 8; at < secrets.length; at++, bit += BITS) {
    const code = secrets.charCodeAt(at);
    const moved = (blocks.indexOf(code >> 8) << 8) | (code & 255);
    view.setUint16(bit >> 3, view.getUint8(bit >> 3) | (moved << (bit & 7)), true);
  }
}

function readSecrets(view: DataView, from: number, count: number, blocks: number[]): string {
  const codes: number[] = [];
  for (let bit = from * 8; codes.length < count; bit += BITS) {
    const moved = (view.getUint16(bit >> 3, true) >> (bit & 7)) & (2 ** BITS - 1);
    codes.push(((blocks[moved >> 8] as number) << 8) | (moved & 255));
  }
  return String.fromCharCode(...codes);
}

/** Undefined for a version, mode, flag or language that came later. Spaces after the end are ignored. */
export function unpack(bytes: Uint8Array): Round | undefined {
  const fixed = HEADS[bytes[0] ?? 0];
  if (!fixed) return undefined;
  const [, modeCode, lives, flags = 0, difficulty, picture, , , languageCode] = bytes.subarray(0, fixed);
  const boards = CHALLENGE_COUNTS.find((count) => BOARDS_CODES[count] === modeCode);
  const mode = named(MODE_CODES, boards ? 0 : modeCode);
  const language = named(LANGUAGE_CODES, languageCode);
  if (!mode || (languageCode && !language) || flags >> FLAGS.length) return undefined;

  const { start, ...switches }: Partial<Record<(typeof FLAGS)[number], boolean>> = Object.fromEntries(
    FLAGS.filter((_, bit) => flags & (1 << bit)).map((name) => [name, true]),
  );
  const head = start ? fixed + START : fixed;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const count = view.getUint16(6, true);
  const lines = decoder
    .decode(bytes.subarray(head + sizeOf(count)))
    .trimEnd()
    .split('\n');
  return {
    mode,
    language,
    boards,
    lives: lives || undefined,
    difficulty: named(DIFFICULTY_CODES, difficulty),
    picture: named(PICTURE_CODES, picture),
    ...switches,
    start: start ? addDays(EPOCH, view.getUint16(fixed, true)) : undefined,
    from: lines[0] || undefined,
    title: lines[1] || undefined,
    entries: decodeURIComponent(readSecrets(view, head, count, blocksOf({ language })))
      .split('\n')
      .map((secret, at) => ({ secret: secret.trimEnd(), clue: lines[at + 2] || undefined })),
  };
}
