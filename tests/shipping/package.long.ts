// Installs the last commit as a stranger would. It needs the npm registry, so `npm test` leaves it out.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { launch, tempFolder } from './launch.ts';

const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, stdio: 'pipe' });

function clone() {
  const folder = tempFolder();
  sh('.', 'git', 'clone', '.', folder);
  return folder;
}

function tarball() {
  const folder = clone();
  sh(folder, 'npm', 'ci');
  sh(folder, 'npm', 'pack');
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  );
}

test.each([
  ['a tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(clone())}`],
])(
  'installed from %s, npx last-word serves the game and keeps its keys',
  { timeout: 600_000 },
  async (_, make) => {
    const source = make();
    const cwd = tempFolder();
    const env = { XDG_CONFIG_HOME: tempFolder() };
    const installAndLaunch = () => {
      rmSync(join(cwd, 'node_modules'), { recursive: true, force: true });
      // npm 12 refuses a git URL unless told.
      sh(cwd, 'npm', 'install', '--allow-git=root', '--prefix', cwd, source);
      return launch(['npx', '--no', '--', 'last-word', '--port', '0'], { cwd, env });
    };

    const first = await installAndLaunch();
    const page = await fetch(first.url);
    expect(page.headers.get('content-security-policy')).toContain('script-src');
    expect((await fetch(`${first.url}/sw.js`)).status).toBe(200);
    const { token } = (await first.post('/api/games', { mode: 'guess-the-word', secret: 'crane' })).body;
    await first.signal('SIGINT');

    const second = await installAndLaunch();
    expect((await second.post('/api/guesses', { token, guess: 'crane' })).body.game.status).toBe('won');
  },
);
