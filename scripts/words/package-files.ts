import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const FOLDERS = createRequire(import.meta.url).resolve.paths('any-package') ?? [];

/** Goes by folder, since a package's `exports` seldom lists its data. */
export function packageFile(name: string, file: string): string {
  const folder = FOLDERS.find((modules) => existsSync(join(modules, name)));
  if (!folder) throw new Error(`${name} is not installed: run npm ci`);
  return join(folder, name, file);
}

export const packageText = (name: string, file: string): string =>
  readFileSync(packageFile(name, file), 'utf8');

export const packageJson = <T>(name: string, file: string): T => JSON.parse(packageText(name, file));
