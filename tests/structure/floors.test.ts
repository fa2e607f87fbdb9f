import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'floors-'));
afterAll(() => rmSync(folder, { recursive: true }));
const { vcs: _, $schema: __, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
writeFileSync(join(folder, 'biome.json'), JSON.stringify(config));

/** Whether the linter refuses a file in one folder that imports from another. */
function isRefused(from, to, form = (path) => `export { x } from '${path}';`) {
  mkdirSync(join(folder, from), { recursive: true });
  const file = join(from, 'importer.ts');
  const path = relative(from, join(to, 'x.ts')).replace(/^\w/, './$&');
  writeFileSync(join(folder, file), form(path));
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--colors=off', file];
  const { stderr } = spawnSync(process.execPath, biome, { cwd: folder, encoding: 'utf8' });
  expect(stderr).toContain('Checked 1 file');
  return stderr.includes('noRestrictedImports');
}

const FLOORS = ['text/en', 'lib', 'ui', 'storage', 'table', 'game', 'features/lists', 'app'].map(
  (name) => `web/${name}`,
);

test.each(FLOORS.slice(0, -1).map((floor, at) => [floor, FLOORS.slice(at + 1)]))(
  '%s imports no floor above',
  (floor, above) => {
    expect(above.filter((other) => !isRefused(floor, other))).toEqual([]);
  },
);

test.each([
  ['web/features/lists', 'web/features/coach'],
  ['web/features/friends/set', 'web/features/lists'],
  ['web/features/lists', 'web/features/friends/set'],
  ['web/game/word', 'web/features/coach'],
  ['web/table', 'web/ui'],
  ['web/app', 'worker'],
  ['worker', 'web/lib'],
  ['shared/game', 'web/lib'],
])('%s cannot import %s', (from, to) => expect(isRefused(from, to)).toBe(true));

test.each([
  ['a dynamic import', (path) => `export const x = import('${path}');`],
  ['a type', (path) => `export type { X } from '${path}';`],
])('%s is held to the floors too', (_, form) => expect(isRefused('web/ui', 'web/game', form)).toBe(true));

test.each([
  ['web/lib', 'shared/game'],
  ['web/features/friends/set', 'web/features/friends'],
  ['web/features/friends/set', 'web/features/friends/link'],
  ['web/features/friends/set', 'web/game/tools'],
  ['web/features/lists', 'web/storage'],
  ['web/app', 'web/features/lists'],
])('%s may import %s', (from, to) => expect(isRefused(from, to)).toBe(false));
