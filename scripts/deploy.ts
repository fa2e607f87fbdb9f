// Deploys to Cloudflare. A key that the worker lacks is created; one that it has is never touched.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { KEY_NAMES, keptKeys } from '../launcher/keys.ts';
import { wrangler } from './wrangler.ts';

/** Cloudflare never shows a secret again, and rotating TOKEN_KEYS needs the old one. */
const KEYS_FILE = '.deployed-keys.env';

/** Later versions of wrangler offer to register one, but they need Node 22. */
const NO_SUBDOMAIN = `Nothing was deployed, because this Cloudflare account has no workers.dev subdomain yet.
  1. Open Workers & Pages, which creates one: https://dash.cloudflare.com/?to=/:account/workers-and-pages
  2. Run \`npm run deploy\` again. It will use the same keys.`;

const SecretsSchema = v.pipe(v.string(), v.parseJson(), v.array(v.object({ name: v.string() })));

/** Throws unless Cloudflare itself says which secrets there are, or that there is no such worker yet. */
async function deployedSecrets(): Promise<string[]> {
  // Cloudflare's own build service renames the worker in `deploy` but not in `secret list`.
  const renamed = process.env.WRANGLER_CI_OVERRIDE_NAME;
  const { status, stdout, stderr } = await wrangler(
    ['secret', 'list', '--format', 'json', ...(renamed ? ['--name', renamed] : [])],
    'nothing',
  );
  const listed = v.safeParse(SecretsSchema, stdout);
  if (status === 0 && listed.success) return listed.output.map(({ name }) => name);
  if (status !== 0 && /Worker "[^"]+"( \(env: [^)]+\))? not found\./.test(stderr)) return [];
  throw new Error(
    `${stdout}${stderr}\nCould not learn which keys the worker has, so nothing was deployed. Have you run \`npx wrangler login\`?`,
  );
}

async function deploy(): Promise<number> {
  const existing = await deployedSecrets();
  const missing = KEY_NAMES.filter((name) => !existing.includes(name));
  const keys = keptKeys(KEYS_FILE, missing);
  if (missing.length > 0)
    console.log(`Setting ${missing.join(' and ')} from ${KEYS_FILE}. Keep a private copy of that file.`);
  const folder = mkdtempSync(join(tmpdir(), 'last-word-'));
  try {
    // The keys go up with the code, so the game is never live without them.
    // Even with none in it, this file makes wrangler ask Cloudflare to keep the secrets that it has.
    const file = join(folder, 'secrets.json');
    writeFileSync(file, JSON.stringify(keys, missing));
    const { status, stderr } = await wrangler(['deploy', '--secrets-file', file]);
    if (stderr.includes('[code: 10063]')) console.error(NO_SUBDOMAIN);
    return status;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

try {
  // Other options are refused: `--name` or `--env` would deploy to one worker after asking about another.
  const { values } = parseArgs({ options: { 'dry-run': { type: 'boolean' } } });
  // With no `--` before it, which PowerShell may drop, npm takes the option for its own.
  const isDryRun = values['dry-run'] || process.env.npm_config_dry_run === 'true';
  process.exitCode = isDryRun ? (await wrangler(['deploy', '--dry-run'])).status : await deploy();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
