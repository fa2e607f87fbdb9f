// The real script and the real wrangler, against a mock of Cloudflare's API.
import { existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test, vi } from 'vitest';
import { mockCloudflare, refusal } from './cloudflare-mock.ts';
import { run, tempFolder } from './launch.ts';

// Each deployment starts wrangler twice and bundles the worker.
vi.setConfig({ testTimeout: 180_000 });

const CONFIG = readFileSync('wrangler.toml', 'utf8');

/** A copy of the project, so that a developer's own keys file and login are out of reach. */
function checkout({ url }, env = {}, config = CONFIG) {
  const cwd = tempFolder();
  for (const name of ['worker', 'dist']) symlinkSync(resolve(name), join(cwd, name));
  writeFileSync(join(cwd, 'wrangler.toml'), config);
  const mocked = {
    HOME: cwd,
    XDG_CONFIG_HOME: cwd,
    // After an error that it did not expect, wrangler asks this registry for a newer version.
    npm_registry: url,
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: 'mock',
    CLOUDFLARE_ACCOUNT_ID: 'mock',
    ...env,
  };
  const command = [resolve('node_modules/.bin/tsx'), resolve('scripts/deploy.ts')];
  return {
    keysFile: join(cwd, '.deployed-keys.env'),
    deploy: (...args) => run([...command, ...args], { cwd, env: mocked }).ended,
  };
}

const DEPLOYED = { code: 0, output: expect.stringContaining('https://last-word.example.workers.dev') };
const KEY = expect.stringMatching(/^[\w-]{43}$/);

test('the first deployment creates the keys, and one from another checkout keeps them and no deleted setting', async () => {
  const account = await mockCloudflare();
  const { deploy, keysFile } = checkout(account, {}, `${CONFIG}\n[vars]\nDAYS_AHEAD = "30"\n`);
  const first = await deploy();
  expect(first).toEqual(DEPLOYED);
  const created = { ...account.secrets };
  expect(created).toEqual({ TOKEN_KEYS: KEY, DAILY_KEY: KEY });
  expect(parseEnv(readFileSync(keysFile, 'utf8'))).toEqual(created);
  expect(statSync(keysFile).mode & 0o777).toBe(0o600);
  for (const key of Object.values(created)) expect(first.output).not.toContain(key.slice(0, 12));
  expect(account.uploads[0]).toContainEqual(
    expect.objectContaining({ name: 'RATE_LIMIT', type: 'ratelimit' }),
  );
  expect(account).toMatchObject({ vars: { DAYS_AHEAD: '30' }, hasPreviews: false });

  const other = checkout(account, {}, CONFIG.slice(0, CONFIG.indexOf('[[ratelimits]]')));
  expect(await other.deploy()).toEqual(DEPLOYED);
  expect(account.uploads[1]).toEqual([]);
  expect(account.vars).toEqual({});
  expect(account.secrets).toEqual(created);
  expect(existsSync(other.keysFile)).toBe(false);
});

test('an account with no subdomain is told what to do, and the next run uses the same keys', async () => {
  const account = await mockCloudflare({ hasSubdomain: false });
  const { deploy, keysFile } = checkout(account);
  expect(await deploy()).toEqual({
    code: 1,
    output: expect.stringMatching(/no workers\.dev subdomain.*dash\.cloudflare\.com.*npm run deploy/s),
  });
  const created = parseEnv(readFileSync(keysFile, 'utf8'));

  account.hasSubdomain = true;
  expect(await deploy()).toEqual(DEPLOYED);
  expect(account.secrets).toEqual(created);
});

test('only a missing key is sent, even if the file has both', async () => {
  const account = await mockCloudflare({ upload: refusal(400, 10021) });
  const { deploy, keysFile } = checkout(account);
  expect((await deploy()).code).toBe(1);
  const { TOKEN_KEYS } = parseEnv(readFileSync(keysFile, 'utf8'));

  Object.assign(account, { upload: undefined, secrets: { DAILY_KEY: 'set by hand' } });
  expect(await deploy()).toEqual(DEPLOYED);
  expect(account.secrets).toEqual({ TOKEN_KEYS, DAILY_KEY: 'set by hand' });
});

test.each([
  ['is refused', { lookUp: refusal(403, 10000) }],
  ['fails', { lookUp: refusal(500, 10013) }],
  ['meets a 404 that is not about the worker', { lookUp: refusal(404, 7003) }],
  ['meets a captive portal', { lookUp: { status: 200, text: '<html>Sign in</html>' } }],
  ['has no login', {}, { CLOUDFLARE_API_TOKEN: undefined }],
])('when the look-up %s, nothing is deployed', async (_, state, env = {}) => {
  const account = await mockCloudflare(state);
  const { deploy, keysFile } = checkout(account, env);
  expect(await deploy()).toEqual({ code: 1, output: expect.stringContaining('nothing was deployed') });
  expect(account.uploads).toEqual([]);
  expect(existsSync(keysFile)).toBe(false);
});

test.each([
  [['--dry-run'], {}, 0],
  [[], { npm_config_dry_run: 'true' }, 0],
  [['--name', 'other'], {}, 1],
])('%j with %j deploys nothing', async (args, env, code) => {
  const account = await mockCloudflare();
  expect(await checkout(account, env).deploy(...args)).toMatchObject({ code });
  expect(account.uploads).toEqual([]);
});
