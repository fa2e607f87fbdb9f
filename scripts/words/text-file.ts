import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/game/language.ts';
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

/** Reads one language's files. It notes each fault and reads on, so that all can be mended in one go. */
export class Reader {
  readonly faults = new Set<string>();
  readonly language: Language;
  /** Whether a word keeps the capital that its file gives it. */
  private readonly capitalNouns: boolean;

  constructor(language: Language, capitalNouns = false) {
    this.language = language;
    this.capitalNouns = capitalNouns;
  }

  /** Gives nothing, for `flatMap` to drop. */
  fault(place: string, cause: string): [] {
    this.faults.add(`${place}: ${cause}`);
    return [];
  }

  /** The text files of a folder, in the language's alphabetical order. */
  files(folder: string): { name: string; path: string }[] {
    if (!existsSync(folder)) return this.fault(folder, 'this folder is missing');
    return readdirSync(folder)
      .filter((file) => /^[^.].*\.txt$/i.test(file))
      .map((file) => ({ name: tidy(file.slice(0, -'.txt'.length)), path: join(folder, file) }))
      .sort((a, b) => a.name.localeCompare(b.name, this.language.code));
  }

  /** A file's lines in order of their folded text, without blanks and `#` comments. */
  lines(path: string): Line[] {
    if (!existsSync(path)) return this.fault(path, 'this file is missing');
    const lines = new Map<string, Line>();
    for (const [index, raw] of readFileSync(path, 'utf8')
      .split(/\r\n?|\n/)
      .entries()) {
      const place = `${path}:${index + 1}`;
      const content = tidy(raw);
      if (content === '' || content.startsWith('#')) continue;
      const [text = '', note, ...more] = content.split('|').map(tidy);
      const key = this.language.fold(text);
      const first = lines.get(key);
      if (content.includes('\uFFFD')) this.fault(place, 'save this file as UTF-8');
      else if (more.length > 0) this.fault(place, 'a line may have only one "|"');
      else if (first) this.fault(place, `"${text}" is already at ${first.place}`);
      else lines.set(key, { text, note: note || undefined, place });
    }
    return [...lines].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, line]) => line);
  }

  /** The part of a line after its "|", where one is required. */
  noteOf({ text, note, place }: Line, what: string): string {
    if (!note) this.fault(place, `write "${text} | its ${what}"`);
    return note ?? '';
  }

  /** A file of secrets that can be played in this mode. */
  secrets(path: string, mode: Mode = 'classic'): Line[] {
    const known = this.faults.size;
    const lines = this.lines(path);
    if (lines.length === 0 && this.faults.size === known) this.fault(path, 'this file has no entries');
    return lines.flatMap((line) => {
      const secret = checkSecret({ mode, language: this.language.code }, line.text);
      if (isRefusal(secret)) return this.fault(line.place, `"${line.text}": ${explain(secret)}`);
      return { ...line, text: secret };
    });
  }

  /** A file of words for Guess the Word. */
  words(path: string, length?: number): Line[] {
    const { fold, small } = this.language;
    return this.secrets(path, 'guess-the-word').flatMap((line) => {
      const tiles = fold(line.text).length;
      if (length && tiles !== length)
        return this.fault(line.place, `"${line.text}" has ${tiles} letters, not ${length}`);
      return this.capitalNouns ? line : { ...line, text: small(line.text) };
    });
  }
}
