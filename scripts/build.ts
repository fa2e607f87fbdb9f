// Builds the words, then the app, the worker and the launcher. Whatever is up to date is skipped.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runIfStale } from './fingerprint.ts';
import { onAllCores, runNode, runScript } from './processes.ts';
import { buildWords } from './words/build-all.ts';

// For SITE_ORIGIN, since no one way to set a variable works in every shell. The environment wins.
const ENV_FILE = join(ROOT, '.env');
if (existsSync(ENV_FILE)) process.loadEnvFile(ENV_FILE);

const VITE = 'node_modules/vite/bin/vite.js';

const vite = (...args: string[]): Promise<boolean> => runNode(VITE, 'build', ...args, '--logLevel', 'warn');

const part = (name: string, sources: string[], run: () => Promise<boolean>) => (): Promise<boolean> =>
  runIfStale({
    stamp: join(ROOT, 'dist/stamps', name),
    inputs: [
      name,
      ...sources,
      'package.json',
      'package-lock.json',
      'tsconfig.base.json',
      'scripts/build.ts',
    ].map((path) => join(ROOT, path)),
    outputs: [join(ROOT, 'dist', name)],
    settings: JSON.stringify([process.env.SITE_ORIGIN, process.env.NODE_ENV]),
    run,
  });

const succeeded =
  (await buildWords()) &&
  (await onAllCores([
    part('worker', ['shared', 'wrangler.toml', 'scripts/build-worker.ts'], () =>
      runScript('scripts/build-worker.ts'),
    ),
    part('web', ['shared'], () => vite('web')),
    part('launcher', ['shared', 'worker'], () =>
      vite('--ssr', 'launcher/main.ts', '--outDir', 'dist/launcher'),
    ),
  ]));
process.exitCode = succeeded ? 0 : 1;
