// What people put around an entry, and the apostrophe that tells a spreadsheet, and us, to leave a cell alone.

import type { InLanguage } from '../game/language.ts';
import type { Refusal } from '../game/refusal.ts';
import { checkSecret } from '../game/secret.ts';
import { MAX_CLUE } from './entries.ts';

/** A bullet or any other symbol, a tick box, or a number with its punctuation. */
const MARKER =
  /^(?!\*\*)(?:[-*+>•·◦‣⁃→–—\p{So}\p{Co}]\ufe0f?\s*(?:\[[ x]?\]\s*)?|\(?\d+[.):]+(?:-\s)?(?!\d)\s*|(?:#\d+|\d+\s*[-–—])\s+|\(?[a-z]\)\s+|\d+\t)/iu;

/** Numbering only where it counts up: "101 Dalmatians" and "E. coli" are entries. */
export const BARE_NUMBER = /^(?:\d+\s+|\d+-|[a-z]\.\s+)(?=\S)/i;

const QUOTED = /^\[?(?:"((?:[^"]|"")*)"|“([^“”]*)”|'([^']*)'|‘([^‘’]*)’|\*\*([^*]*)\*\*)\]?$/;

const FORMULA = `[ "]*[-=+@＝＋－＠]`;
const STARTS_FORMULA = new RegExp(`^${FORMULA}`);
// Where the list separator is a semicolon, a spreadsheet starts a new cell at each one, quoted or not.
const INNER_FORMULA = new RegExp(`;(?='*${FORMULA})`, 'g');
const GUARDED_INNER_FORMULA = new RegExp(`;'(?='*${FORMULA})`, 'g');

export const withoutMarker = (cell: string): string => cell.replace(MARKER, '');

/** Marked as one: "Animals:", "# Animals", a worksheet's "Name: ___", or the fence around a list from a chat. */
export const isHeading = (text: string): boolean =>
  text.length < 300 &&
  /[#/`=:]/.test(text) &&
  /^(#+ ?[^\d\s#]|#+ \d|\/\/ |```|sep=.$|\p{L}+ ?: *_{3})|^([^\t,;]|[,;] )*:\**[\s,;]*$/u.test(text.trim()) &&
  !/^#\s*[\t,;|]/.test(text);

function unquoted(cell: string): string {
  const inner = QUOTED.exec(cell)?.slice(1).join('');
  return inner?.replaceAll('""', '"').trim() ?? cell;
}

/** Empty cells beside an entry, a line to write on, and a part of speech. A run elsewhere is kept in one step, for speed. */
const TRIMMINGS =
  /^[\s,;|]+|[\s,;|]+$|\s*_{3,}$|\s+\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)$|([\s,;|]+|_+)/g;
/** The stop after "said." and the star after "famous*" */
const TRAILER = /^(\p{Ll}{4,})\.$|^(\p{L}+)\*+$/u;

const bare = (cell: string): string =>
  unquoted(withoutMarker(cell.replace(TRIMMINGS, '$1'))).replace(TRAILER, '$1$2');

type Test = (text: string) => boolean;

const isFormula: Test = (text) => STARTS_FORMULA.test(text);
const isFragile: Test = (text) =>
  isFormula(text) || isHeading(text) || text.endsWith(':') || BARE_NUMBER.test(text) || bare(text) !== text;

/** Text that only looks guarded needs a guard too, or it would lose its own apostrophe. */
function needsGuard(text: string, atRisk: Test): boolean {
  const quotes = Math.min(text.search(/[^']|$/), MAX_CLUE);
  for (let at = 0; at <= quotes; at++) if (atRisk(text.slice(at))) return true;
  return false;
}

const guarded = (text: string, atRisk: Test): string =>
  (needsGuard(text, atRisk) ? "'" : '') + text.replace(INNER_FORMULA, ";'");

const withoutInnerGuards = (cell: string): string =>
  cell.includes(";'") ? cell.replace(GUARDED_INNER_FORMULA, ';') : cell;

const guardedText = (text: string, atRisk: Test): string | undefined =>
  text.startsWith("'") && needsGuard(text.slice(1), atRisk) ? text.slice(1) : undefined;

export const entryCell = (text: string): string => guarded(text, isFragile);

export const clueCell = (clue: string): string => guarded(clue, isFormula);

/** The entry in a cell, or undefined for a subheading. Nothing but its guard is taken off an `exact` one. */
export function entryInCell(cell: string, numbered: boolean, exact?: boolean): string | undefined {
  const text = withoutInnerGuards(cell.trim());
  const literal = guardedText(text, isFragile);
  if (literal || exact) return literal ?? text;
  if (isHeading(text)) return undefined;
  return bare(numbered && !MARKER.test(text) ? text.replace(BARE_NUMBER, '') : text);
}

export function clueInCell(cell: string): string {
  const text = withoutInnerGuards(oneLine(cell));
  return guardedText(text, isFormula) ?? text;
}

/** Turns text into an entry: anything that Hangman can have as its secret. */
export function checkEntry(typed: string, { language }: InLanguage): string | Refusal | { code: 'damaged' } {
  if (typed.includes('\ufffd')) return { code: 'damaged' };
  // A PDF has one character for "fi".
  const text = typed.replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize('NFKC'));
  return checkSecret({ mode: 'classic', language }, text);
}

/** Unlike `tidy`, keeps combining marks: a clue or a title may be in any script. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** At most so many characters, ending in an ellipsis if it was cut. */
export const shortened = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
