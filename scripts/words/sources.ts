import { join } from 'node:path';
import { type LanguageCode, languageOf } from '../../shared/game/language.ts';
import { range, WORD_LENGTHS } from '../../shared/game/modes.ts';
import type { Grammar } from '../../shared/referee/mask-definition.ts';
import type { Answer } from '../../shared/words/lexicon.ts';
import { pioneersIn } from '../../shared/words/pioneers.ts';
import { definer } from './definitions.ts';
import { type Editions, puzzlesOf, readEditions } from './editions.ts';
import { everydayWords } from './frequencies.ts';
import { readGrammar } from './grammar.ts';
import { hintCheck } from './hint-check.ts';
import { Reader } from './text-file.ts';
import { packagesOf } from './word-packages.ts';

export interface WordData {
  answers: Record<number, Answer[]>;
  categories: Record<string, Answer[]>;
  daily: Editions;
  /** What may be guessed besides the words of the packages. */
  ownGuesses: string[];
  grammar: Grammar;
  /** Each as `place: cause`. The data is fit to build only if there are none. */
  faults: string[];
}

/** Reads and checks the text files of a language's folder. */
export function readWordData(code: LanguageCode, folder: string): WordData {
  const language = languageOf({ language: code });
  const packages = packagesOf(code);
  const reader = new Reader(language, packages.capitalNouns);
  const rules = readGrammar(reader, join(folder, 'grammar.txt'));
  const daily = readEditions(reader, join(folder, 'daily'));
  const dailies = Object.values(daily).flatMap(puzzlesOf);
  const define = definer(reader, {
    path: join(folder, 'definitions.txt'),
    dailies: dailies.map(({ secret }) => secret),
    faultOf: hintCheck(rules, new Set(everydayWords(packages).map(language.fold)), language),
  });

  const answers = Object.fromEntries(
    range(WORD_LENGTHS).map((length) => [
      length,
      reader.words(join(folder, 'answers', `${length}.txt`), length).map(define),
    ]),
  );
  const categories = Object.fromEntries(
    reader
      .files(join(folder, 'categories'))
      .map(({ name, path }) => [name, reader.secrets(path).map(define)]),
  );
  for (const { text, definition } of pioneersIn({ language: code }))
    define({ text, note: definition, place: 'shared/words/pioneers.ts' });

  const extras = reader.words(join(folder, 'extra-guesses.txt'));
  const ownGuesses = [extras, ...Object.values(answers), ...Object.values(categories)]
    .flatMap((entries) => entries.map(({ text }) => text))
    // A daily must stay winnable after its word has left the answer list.
    .concat(dailies.flatMap(({ secret, category }) => (category ? [] : secret)))
    // A capital marks a name, where nouns have none.
    .filter((text) => packages.capitalNouns || text === language.small(text));
  return { answers, categories, daily, ownGuesses, grammar: rules.masking, faults: [...reader.faults] };
}
