// Builds one language's folder into another. Each language gets a process, so that all cores are used.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LanguageCode } from '../../shared/game/language.ts';
import { packAnswers } from '../../shared/words/answer-file.ts';
import { acceptedGuesses } from './guesses.ts';
import { withLevels } from './levels.ts';
import { readWordData } from './sources.ts';

const [code, sources, built] = process.argv.slice(2) as [LanguageCode, string, string];

const { faults, ownGuesses, categories, daily, grammar, ...data } = readWordData(code, sources);
if (faults.length > 0) {
  console.error(faults.join('\n'));
  process.exitCode = 1;
} else {
  const { trie, files } = acceptedGuesses(code, ownGuesses);
  const answers = Object.fromEntries(
    Object.entries(data.answers).map(([length, entries]) => [length, withLevels(entries, code)]),
  );
  const writeJson = (name: string, value: unknown): void =>
    writeFileSync(join(built, `${name}.json`), JSON.stringify(value));

  rmSync(built, { recursive: true, force: true });
  mkdirSync(join(built, 'parts'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(built, name), text);
  for (const [length, entries] of Object.entries(answers))
    writeFileSync(join(built, `answers-${length}.json`), packAnswers(entries));
  writeJson('categories', categories);
  // Its share of each file that all languages have in common.
  writeJson('parts/lexicons', { [code]: { answers, categories, trie } });
  writeJson('parts/category-names', { [code]: Object.keys(categories) });
  writeJson('parts/grammars', { [code]: grammar });
  writeJson('parts/daily', daily);
}
