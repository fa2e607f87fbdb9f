// Lets a build skip work whose inputs and outputs are as it left them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => (name === 'node_modules' ? [] : filesIn(join(path, name))));
}

/** Changes with the names and contents of these files and folders, and with `extra`. */
export function fingerprint(paths: readonly string[], extra = ''): string {
  const hash = createHash('sha1').update(extra);
  for (const file of paths.flatMap(filesIn))
    hash.update(`\0${relative(ROOT, file)}\0`).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

export interface Step {
  /** The file that remembers the last good run. */
  stamp: string;
  inputs: string[];
  outputs: string[];
  /** Anything else that the outputs depend on. */
  settings?: string;
  /** Gives whether it succeeded. */
  run(): Promise<boolean>;
}

export async function runIfStale({ stamp, inputs, outputs, settings, run }: Step): Promise<boolean> {
  const given = fingerprint(inputs, settings);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(outputs, given)) return true;
  if (!(await run())) return false;
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint(outputs, given));
  return true;
}
