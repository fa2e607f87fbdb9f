import { packageJson } from './package-files.ts';
import type { WordPackages } from './word-packages.ts';

/** Lower-case words, commonest first. */
export const commonest = ({ frequencies }: WordPackages, corpus: 'commonWords' | 'wikipedia'): string[] =>
  packageJson(frequencies, `src/${corpus}.json`);

/** How much each word is used, by Zipf's law. Speech counts for more, as everybody knows its words. */
export function usage(packages: WordPackages): Map<string, number> {
  const uses = new Map<string, number>();
  for (const [corpus, weight] of [
    ['commonWords', 1],
    ['wikipedia', 0.25],
  ] as const)
    for (const [rank, word] of commonest(packages, corpus).entries())
      uses.set(word, (uses.get(word) ?? 0) + weight / (rank + 1));
  return uses;
}

const EVERYDAY = 8000;

export const everydayWords = (packages: WordPackages): string[] =>
  packages.everyday?.() ?? commonest(packages, 'commonWords').slice(0, EVERYDAY);
