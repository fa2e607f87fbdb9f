// Builds shared/words/built/ from the text files in shared/words/ and the word packages.
// An argument names another folder that is laid out the same way.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packWords } from '../../shared/words/word-set.ts';
import { withLevels } from './levels.ts';
import { notices } from './packages.ts';
import { readWordData } from './sources.ts';
import { SourceError } from './text-file.ts';

const SOURCES = process.argv[2] ?? fileURLToPath(new URL('../../shared/words', import.meta.url));
const BUILT = join(SOURCES, 'built');

const write = (file: string, text: string): void => writeFileSync(join(BUILT, file), text);
const writeJson = (name: string, value: unknown): void => write(`${name}.json`, JSON.stringify(value));

try {
  const { answers, guesses, categories, daily } = readWordData(SOURCES);
  mkdirSync(BUILT, { recursive: true });
  for (const [length, entries] of Object.entries(answers))
    writeJson(`answers-${length}`, withLevels(entries));
  for (const [length, set] of Object.entries(guesses))
    write(`guesses-${length}.txt`, packWords(set, Number(length)));
  writeJson('guesses', guesses);
  writeJson('categories', categories);
  writeJson('category-names', Object.keys(categories));
  writeJson('daily', daily);
  write('notices.txt', notices());
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
