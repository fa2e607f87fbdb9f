import { normalizePath, type Plugin } from 'vite';

const LEFT_OUT: [use: RegExp, instead: string][] = [
  [/\bdb\??\.(get|put|add|delete|clear|count)(Key|All|AllKeys)?(FromIndex)?\(/, 'Use a transaction.'],
  [/\.iterate\(/, 'Use openCursor.'],
  // Only the call of a plain function is surely no store, index or cursor.
  [/for await \(.+? of (?!\w+\()/, 'Use openCursor, or loop over the call of a generator.'],
];

/** idb's types still offer what the build leaves out, so a use of it would fail only in a browser. */
export function assertUsesSmallIdb(code: string, file: string): void {
  for (const [use, instead] of LEFT_OUT) {
    const [found] = use.exec(code) ?? [];
    if (found)
      throw new Error(`${file} has "${found}", and the build leaves that part of idb out. ${instead}`);
  }
  if (/from ["']idb/.test(code) && !file.endsWith('storage/database.ts'))
    throw new Error(`${file} imports idb. Go through storage/database.ts.`);
}

/** Leaves idb's shortcuts and async iterators out of the first download. It installs both by one call. */
export function smallIdb(): Plugin {
  return {
    name: 'small-idb',
    enforce: 'pre',
    config: () => ({ build: { rolldownOptions: { treeshake: { manualPureFunctions: ['replaceTraps'] } } } }),
    transform: {
      filter: { id: { include: /\.tsx?$/, exclude: /node_modules/ } },
      handler: (code, id) => assertUsesSmallIdb(code, normalizePath(id)),
    },
  };
}
