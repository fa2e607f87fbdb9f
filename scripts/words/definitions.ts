// Finds each secret's definition, and holds them all to the standard of a hint.
import { ENGLISH } from '../../shared/game/language.ts';
import type { Answer } from '../../shared/words/lexicon.ts';
import { ENGLISH_HINTS } from './english-hints.ts';
import { hintCheck } from './hint-check.ts';
import { everydayWords } from './packages.ts';
import { type Line, noteOf, readLines, SourceError } from './text-file.ts';
import { openWordNet } from './wordnet.ts';

export interface Definer {
  /** Defines a line by its own note, or else by the file of definitions, or else by WordNet. */
  define(line: Line): Answer;
  /** Throws one error that lists every unfit definition so far, so that all can be mended in one go. */
  refuseUnfit(): void;
}

/** Everyone reads the definition of a daily, so WordNet's is not good enough for any of `dailies`. */
export function definer(path: string, dailies: readonly string[]): Definer {
  const wordNet = openWordNet();
  const written = new Map(
    readLines(path).map((line) => [ENGLISH.fold(line.text), { ...line, note: noteOf(line, 'definition') }]),
  );
  const daily = new Set(dailies.map(ENGLISH.fold));
  const faultOf = hintCheck(ENGLISH_HINTS, new Set(everydayWords()));
  const faults = new Set<string>();

  function ownDefinition(text: string, definition: string, place: string): string {
    const fault = faultOf(text, definition);
    if (fault) faults.add(`${place}: the hint for "${text}" ${fault}. Reword it`);
    return definition;
  }

  function borrowedDefinition({ text, place }: Line): string {
    const definition = wordNet(text);
    if (!definition) throw new SourceError(place, `no definition found: write "${text} | its definition"`);
    const fault = daily.has(ENGLISH.fold(text)) ? 'may not be used in a daily' : faultOf(text, definition);
    if (fault)
      faults.add(
        `${place}: WordNet's hint for "${text}" ${fault}. Add "${text} | its definition" to ${path}`,
      );
    return definition;
  }

  return {
    define(line) {
      const { text } = line;
      const own = line.note ? line : written.get(ENGLISH.fold(text));
      return {
        text,
        definition: own?.note ? ownDefinition(text, own.note, own.place) : borrowedDefinition(line),
      };
    },
    refuseUnfit() {
      if (faults.size > 0) throw new SourceError('Some definitions are unfit', ['', ...faults].join('\n'));
    },
  };
}
