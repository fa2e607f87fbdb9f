// Builds shared/words/built/ from the folder of each language in WORD_LANGUAGES, and the word packages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LanguageCode, WORD_LANGUAGES } from '../../shared/game/language.ts';
import { ROOT, runIfStale } from '../fingerprint.ts';
import { onAllCores, runScript } from '../processes.ts';
import { notices } from './notices.ts';

export const SOURCES = join(ROOT, 'shared/words');
const BUILT = join(SOURCES, 'built');
const STAMPS = 'stamps';

/** The code that reads, checks and grades words. */
const CODE = [
  ...['scripts/words', 'package-lock.json', 'shared/series.ts'],
  ...['game', 'solver', 'referee/mask-definition.ts'].map((path) => `shared/${path}`),
  ...['answer-file', 'lexicon', 'pioneers', 'trie', 'word-set'].map((name) => `shared/words/${name}.ts`),
].map((path) => join(ROOT, path));

const buildLanguage = (code: LanguageCode): Promise<boolean> =>
  runIfStale({
    stamp: join(BUILT, STAMPS, code),
    inputs: [...CODE, join(SOURCES, code)],
    outputs: [join(BUILT, code)],
    run: () => runScript('scripts/words/build-language.ts', code, `shared/words/${code}`, join(BUILT, code)),
  });

/** Joins the languages' parts, which are JSON objects, without the cost of parsing them. */
function joined(file: string): string {
  const parts = WORD_LANGUAGES.map((code) => readFileSync(join(BUILT, code, 'parts', file), 'utf8'));
  return `{${parts.map((part) => part.slice(1, -1)).join(',')}}`;
}

export async function buildWords(): Promise<boolean> {
  mkdirSync(BUILT, { recursive: true });
  // The last are the largest, so they start first.
  const jobs = WORD_LANGUAGES.map((code) => () => buildLanguage(code)).reverse();
  if (!(await onAllCores(jobs))) return false;

  const common = readdirSync(join(BUILT, 'en/parts'));
  for (const file of common) writeFileSync(join(BUILT, file), joined(file));
  writeFileSync(join(BUILT, 'notices.txt'), notices(WORD_LANGUAGES));

  // The app ships every language that it finds here.
  const wanted = [...WORD_LANGUAGES, ...common, 'notices.txt', STAMPS];
  for (const name of readdirSync(BUILT))
    if (!wanted.includes(name)) rmSync(join(BUILT, name), { recursive: true });
  return true;
}
