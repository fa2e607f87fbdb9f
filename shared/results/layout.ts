// A message's fields, in order. docs/results-format.md has them as a table.
import { addDays, daysBetween } from '../calendar.ts';
import { BOARD_COUNTS } from '../game/board-counts.ts';
import { languageCodeOf } from '../game/language.ts';
import { MARKS, type Mark } from '../game/marks.ts';
import { kindNameOf, WORD_LENGTHS } from '../game/modes.ts';
import { MAX_ENTRIES, MAX_NAME } from '../links/limits.ts';
import { BitReader, BitWriter, Misfit } from './bits.ts';
import { OWN_SERIES, SENDER_ID, SHORT_ID } from './ids.ts';
import { cleanName } from './name.ts';
import {
  type About,
  isSolving,
  MAX_BUDGET,
  MAX_MESSAGE,
  MAX_MOVES,
  type Marks,
  OUTCOMES,
  type Result,
} from './result.ts';
import { LANGUAGE_IDS, MODE_IDS, SERIES_IDS } from './tables.ts';

export interface Message {
  /** The name may be empty. */
  sender: { id: string; name: string };
  about: About;
  /** In order of date or entry, none twice. Only a round may have none. */
  results: Result[];
}

/** A series, mode or language that was added after this release. */
export class Unknown extends Error {}

/** How far before its latest day a message goes. */
export const DAYS_BACK = 7;

const SUBJECTS = ['built-in', 'own', 'challenge', 'round'] as const;
const DAY_ZERO = '2000-01-01';
const DAYS = 2 ** 16;
const BOARDS = [undefined, ...BOARD_COUNTS];
/** ASCII, the other alphabets of Europe and the Near East, and all the rest. */
const CODE_RANGES = [0x80, 0x800, 0x110000];

type Setting = Pick<Result, 'mode' | 'language' | 'boards' | 'budget'>;

export const placeOf = ({ date, entry = 1 }: Result): number =>
  date ? daysBetween(DAY_ZERO, date) : entry - 1;

function readListed<T>(from: BitReader, table: readonly T[]): T {
  const item = table[from.number(255, 4)];
  if (item === undefined) throw new Unknown();
  return item;
}

function writeName(out: BitWriter, name: string): void {
  const codes = Array.from(name, (character) => character.codePointAt(0) as number);
  out.number(codes.length, 8);
  for (const code of codes) out.choice(code, CODE_RANGES.find((range) => out.flag(code < range)) as number);
}

function readName(from: BitReader): string {
  const readCode = (): number => from.choice(CODE_RANGES.find(() => from.flag()) ?? 1);
  return cleanName(String.fromCodePoint(...Array.from({ length: from.number(MAX_NAME, 8) }, readCode)));
}

function writeAbout(out: BitWriter, { kind, id }: About): void {
  const subject = kind !== 'daily' ? kind : id.startsWith(OWN_SERIES) ? 'own' : 'built-in';
  out.item(subject, SUBJECTS);
  if (subject === 'built-in') out.number(SERIES_IDS.indexOf(id), 4);
  else out.base64(id.slice(-SHORT_ID));
}

function readAbout(from: BitReader): About {
  const subject = from.item(SUBJECTS);
  if (subject === 'built-in') return { kind: 'daily', id: readListed(from, SERIES_IDS) };
  const id = from.base64(SHORT_ID);
  return subject === 'own' ? { kind: 'daily', id: OWN_SERIES + id } : { kind: subject, id };
}

function writeSetting(out: BitWriter, result: Result, before: Result | undefined): void {
  const fields = ['mode', 'language', 'boards', 'budget'] as const;
  if (before && out.flag(fields.every((field) => result[field] === before[field]))) return;
  out.number(MODE_IDS.indexOf(result.mode), 4);
  out.number(LANGUAGE_IDS.indexOf(languageCodeOf(result)), 4);
  out.item(result.boards, BOARDS);
  out.choice(result.budget, MAX_BUDGET + 1);
}

function readSetting(from: BitReader, before: Setting | undefined): Setting {
  if (before && from.flag()) return before;
  const mode = readListed(from, MODE_IDS);
  const language = readListed(from, LANGUAGE_IDS);
  const boards = from.item(BOARDS);
  const budget = from.choice(MAX_BUDGET + 1);
  return { mode, ...(language !== 'en' && { language }), ...(boards && { boards }), budget };
}

function writeMarks(out: BitWriter, marks: Marks): void {
  if ('guesses' in marks) {
    out.number(marks.guesses.length, 16);
    for (const { hit, whole } of marks.guesses) {
      out.flag(hit);
      out.flag(whole);
    }
  } else {
    out.choice(marks.boards[0]?.[0]?.length ?? 0, WORD_LENGTHS.max + 1);
    for (const row of marks.boards.flat()) out.items(row, MARKS);
  }
}

function readMarks(from: BitReader, result: Result): Marks {
  if (kindNameOf(result) === 'hangman') {
    const length = from.number(MAX_MOVES, 16);
    return { guesses: Array.from({ length }, () => ({ hit: from.flag(), whole: from.flag() })) };
  }
  const length = from.choice(WORD_LENGTHS.max + 1);
  const readBoard = (): Mark[][] => {
    const rows: Mark[][] = [];
    while (rows.length < result.spent && !isSolving(rows.at(-1))) rows.push(from.items(length, MARKS));
    return rows;
  };
  return { boards: Array.from({ length: result.boards ?? 1 }, readBoard) };
}

function writeResult(out: BitWriter, result: Result, isLast: boolean): void {
  const { about, outcome, spent, budget, boards, solved = 0, hints, late, marks, sealed = '' } = result;
  out.number(OUTCOMES.indexOf(outcome));
  out.choice(spent, budget + 1);
  if (boards) out.choice(solved, boards + 1);
  out.number(hints);
  if (about.kind === 'daily') out.flag(!!late);
  if (isLast && about.kind !== 'round' && out.flag(!!marks) && marks) writeMarks(out, marks);
  out.number(sealed.length, 16);
  out.base64(sealed);
}

function readResult(
  from: BitReader,
  sender: string,
  about: About,
  setting: Setting,
  isLast: boolean,
): Result {
  const result: Result = {
    version: 1,
    sender,
    about,
    ...setting,
    outcome: OUTCOMES[from.number(OUTCOMES.length - 1)] as Result['outcome'],
    spent: from.choice(setting.budget + 1),
    ...(setting.boards && { solved: from.choice(setting.boards + 1) }),
    hints: from.number(MAX_MOVES),
  };
  if (about.kind === 'daily' && from.flag()) result.late = true;
  if (isLast && about.kind !== 'round' && from.flag()) result.marks = readMarks(from, result);
  const sealed = from.base64(from.number(MAX_MESSAGE, 16));
  if (sealed) result.sealed = sealed;
  return result;
}

export function pack({ sender, about, results }: Message): string {
  const out = new BitWriter();
  out.base64(sender.id);
  writeName(out, sender.name);
  writeAbout(out, about);
  out.number(results.length, 8);
  for (const [at, result] of results.entries()) {
    const before = results[at - 1];
    // Only the gap is written, so nothing can come twice or out of order.
    if (before) out.number(placeOf(result) - placeOf(before) - 1);
    else out.choice(placeOf(result), about.kind === 'daily' ? DAYS : MAX_ENTRIES);
    writeSetting(out, result, before);
    writeResult(out, result, at === results.length - 1);
  }
  return out.text();
}

/** Throws `Misfit` or `Unknown`. Each result is still to be held against its schema. */
export function unpack(text: string): Message {
  const from = new BitReader(text);
  const sender = { id: from.base64(SENDER_ID), name: readName(from) };
  const about = readAbout(from);
  const isDaily = about.kind === 'daily';
  const count = from.number(MAX_ENTRIES, 8);
  if (count === 0 && about.kind !== 'round') throw new Misfit();

  const results: Result[] = [];
  const first = count && from.choice(isDaily ? DAYS : MAX_ENTRIES);
  let setting: Setting | undefined;
  for (let at = 0, place = first; at < count; at++) {
    if (at > 0) place += 1 + from.number(MAX_ENTRIES);
    if (isDaily && place - first > DAYS_BACK) throw new Misfit();
    setting = readSetting(from, setting);
    const result = readResult(from, sender.id, about, setting, at === count - 1);
    results.push(Object.assign(result, isDaily ? { date: addDays(DAY_ZERO, place) } : { entry: place + 1 }));
  }
  from.end();
  return { sender, about, results };
}
