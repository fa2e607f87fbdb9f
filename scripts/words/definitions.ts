// Finds each secret's definition, and holds them all to the standard of a hint.
import { existsSync } from 'node:fs';
import type { Answer } from '../../shared/words/lexicon.ts';
import type { HintCheck } from './hint-check.ts';
import type { Line, Reader } from './text-file.ts';
import { openWordNet } from './wordnet.ts';

interface Defining {
  /** The file of definitions, which a language may do without. */
  path: string;
  /** Everyone reads the definition of a daily, so WordNet's is not good enough for these. */
  dailies: readonly string[];
  faultOf: HintCheck;
}

/** Defines a line by its own note, or else by the file of definitions, or else, in English, by WordNet. */
export function definer(reader: Reader, { path, dailies, faultOf }: Defining): (line: Line) => Answer {
  const { code, fold } = reader.language;
  const wordNet = code === 'en' ? openWordNet() : undefined;
  const written = new Map(
    (existsSync(path) ? reader.lines(path) : []).map((line) => [
      fold(line.text),
      { ...line, note: reader.noteOf(line, 'definition') },
    ]),
  );
  const daily = new Set(dailies.map(fold));

  function ownDefinition(text: string, definition: string, place: string): string {
    const fault = faultOf(text, definition);
    if (fault) reader.fault(place, `the hint for "${text}" ${fault}. Reword it`);
    return definition;
  }

  function borrowedDefinition({ text, place }: Line): string | undefined {
    const definition = wordNet?.(text);
    if (!definition) return void reader.fault(place, `no definition found: write "${text} | its definition"`);
    const fault = daily.has(fold(text)) ? 'may not be used in a daily' : faultOf(text, definition);
    if (fault)
      reader.fault(place, `WordNet's hint for "${text}" ${fault}. Add "${text} | its definition" to ${path}`);
    return definition;
  }

  return (line) => {
    const { text } = line;
    const key = fold(text);
    const own = line.note ? line : written.get(key);
    return {
      text,
      key: key === text ? undefined : key,
      definition: own?.note ? ownDefinition(text, own.note, own.place) : borrowedDefinition(line),
    };
  };
}
