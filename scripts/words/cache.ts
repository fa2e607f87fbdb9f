import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../fingerprint.ts';

const FOLDER = join(ROOT, 'node_modules/.cache/last-word');
/** Enough for a few branches to be built in turn. */
const VERSIONS_KEPT = 4;

/** Text that is slow to make. `key` must change with everything that it is made from. */
export function cached(name: string, key: string, make: () => string): string {
  const folder = join(FOLDER, name);
  const path = join(folder, key);
  if (existsSync(path)) return readFileSync(path, 'utf8');
  const text = make();
  mkdirSync(folder, { recursive: true });
  // Another build must never read half a file.
  const draft = join(FOLDER, `${name}.${process.pid}`);
  writeFileSync(draft, text);
  renameSync(draft, path);

  const written = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const versions = readdirSync(folder).map((file) => join(folder, file));
  for (const old of versions.sort((a, b) => written(b) - written(a)).slice(VERSIONS_KEPT))
    rmSync(old, { force: true });
  return text;
}
