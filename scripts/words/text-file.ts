import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH } from '../../shared/game/language.ts';
import type { Mode } from '../../shared/game/modes.ts';
import { isRefusal } from '../../shared/game/refusal.ts';
import { checkSecret } from '../../shared/game/secret.ts';
import { tidy } from '../../shared/game/tidy.ts';
import { explain } from '../../shared/text/refusals.ts';

/** One line of a source file: `text`, or `text | note`. */
export interface Line {
  text: string;
  note: string | undefined;
  /** `file:line`, for error messages. */
  place: string;
}

/** A mistake in the word data, which its author can mend from the message alone. */
export class SourceError extends Error {
  constructor(place: string, cause: string) {
    super(`${place}: ${cause}`);
  }
}

/** The text files of a folder, in order of name. */
export function textFiles(folder: string): { name: string; path: string }[] {
  return readdirSync(folder)
    .filter((file) => /^[^.].*\.txt$/i.test(file))
    .map((file) => ({ name: tidy(file.slice(0, -'.txt'.length)), path: join(folder, file) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A file's lines in alphabetical order, without blanks and `#` comments. */
export function readLines(path: string): Line[] {
  const lines = new Map<string, Line>();
  for (const [index, raw] of readFileSync(path, 'utf8')
    .split(/\r\n?|\n/)
    .entries()) {
    const place = `${path}:${index + 1}`;
    const content = tidy(raw);
    if (content === '' || content.startsWith('#')) continue;
    if (content.includes('\uFFFD')) throw new SourceError(place, 'save this file as UTF-8');
    const [text = '', note, ...more] = content.split('|').map(tidy);
    if (more.length > 0) throw new SourceError(place, 'a line may have only one "|"');
    const first = lines.get(ENGLISH.fold(text));
    if (first) throw new SourceError(place, `"${text}" is already at ${first.place}`);
    lines.set(ENGLISH.fold(text), { text, note: note || undefined, place });
  }
  return [...lines].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, line]) => line);
}

/** The part of a line after its "|", where one is required. */
export function noteOf({ text, note, place }: Line, what: string): string {
  if (!note) throw new SourceError(place, `write "${text} | its ${what}"`);
  return note;
}

/** A file of secrets, each as it would be played in this mode. */
export function readSecrets(path: string, mode: Mode = 'classic'): Line[] {
  const lines = readLines(path);
  if (lines.length === 0) throw new SourceError(path, 'this file has no entries');
  return lines.map((line) => {
    const secret = checkSecret({ mode }, line.text);
    if (isRefusal(secret)) throw new SourceError(line.place, `"${line.text}": ${explain(secret)}`);
    return { ...line, text: secret };
  });
}

/** A file of words for Guess the Word, in lower case. */
export function readWords(path: string, length?: number): Line[] {
  const lines = readSecrets(path, 'guess-the-word');
  const odd = length && lines.find(({ text }) => text.length !== length);
  if (odd) throw new SourceError(odd.place, `"${odd.text}" has ${odd.text.length} letters, not ${length}`);
  return lines;
}
