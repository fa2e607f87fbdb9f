import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../tests/support/server.ts';

/** Serves another game's built folder in the same way as ours. */
export function servePeer(folder) {
  const dist = mkdtempSync(join(tmpdir(), 'peer-'));
  cpSync('dist/worker', join(dist, 'worker'), { recursive: true });
  cpSync(folder, join(dist, 'web'), { recursive: true });
  process.on('exit', () => rmSync(dist, { recursive: true }));
  return startServer({ dist });
}
