import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const WRANGLER = fileURLToPath(new URL('../node_modules/wrangler/bin/wrangler.js', import.meta.url));

/**
 * Keeps Cloudflare's tools from calling out. Wrangler's banner asks npm for a newer version, which
 * wrangler.toml cannot turn off, and Miniflare downloads a sample of `request.cf`.
 */
export const QUIET = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_METRICS: 'false',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

export interface Outcome {
  status: number;
  /** Empty if it was shown. */
  stdout: string;
  stderr: string;
}

/** Runs wrangler. Where all is shown it has the terminal, and can ask questions. */
export async function wrangler(
  args: string[],
  shown: 'all' | 'errors' | 'nothing' = 'all',
): Promise<Outcome> {
  const env = { ...process.env, ...QUIET };
  const terminal = shown === 'all' ? 'inherit' : 'pipe';
  const child = spawn(process.execPath, [WRANGLER, ...args], { stdio: [terminal, terminal, 'pipe'], env });
  child.stdin?.end();
  const said = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name]?.setEncoding('utf8').on('data', (text) => {
      said[name] += text;
    });
  if (shown !== 'nothing') child.stderr?.pipe(process.stderr);
  const [status] = await once(child, 'close');
  return { status: status ?? 1, ...said };
}
