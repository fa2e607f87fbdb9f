import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unstable_readConfig } from 'wrangler';
import { RUNTIME } from '../../launcher/serve.ts';
import { addDays, latestBegunDate } from '../../shared/calendar.ts';
import { clientOf, startServer, TEST_KEYS } from '../support/server.ts';
import { LAUNCHER, launch, run, tempFolder } from './launch.ts';

const newHome = (env = {}) => ({ env: { XDG_CONFIG_HOME: tempFolder(), PORT: '0', ...env } });
const keysFile = ({ env }) => join(env.XDG_CONFIG_HOME, 'last-word/keys.env');
const CAT = { mode: 'lives', secret: 'cat' };

test('the launcher and wrangler.toml describe the same runtime', () => {
  const config = unstable_readConfig({ config: 'wrangler.toml' });
  expect(RUNTIME).toEqual({
    compatibilityDate: config.compatibility_date,
    workerFirst: config.assets.run_worker_first,
  });
  expect(config.compatibility_flags).toEqual([]);
  expect(config.assets.not_found_handling).toBeUndefined();
});

test('serves the app and the API on loopback, and a game outlives a restart', async () => {
  const home = newHome();
  const first = await launch(LAUNCHER, home);
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(first.url)).text()).toMatch(/^<!doctype html>/i);
  expect((await fetch(`${first.url}/assets/deleted-chunk.js`)).status).toBe(404);
  const { token } = (await first.post('/api/games', CAT)).body;
  await first.signal('SIGINT');

  const second = await launch([...LAUNCHER, '--port', first.port], home);
  expect(second.port).toBe(first.port);
  expect((await second.post('/api/guesses', { token, guess: 'a' })).body.game.mask).toBe('_A_');
  expect(statSync(keysFile(home)).mode & 0o777).toBe(0o600);
});

test.each(['SIGINT', 'SIGTERM'])('%s stops it quietly and leaves nothing behind', async (signal) => {
  const home = newHome({ TMPDIR: tempFolder() });
  const server = await launch(LAUNCHER, home);
  const greeting = server.output();
  server.child.kill(signal);
  expect(await server.ended).toEqual({ code: 0, output: greeting });
  expect(readdirSync(home.env.TMPDIR)).toEqual([]);
  await expect(fetch(server.url)).rejects.toThrow();
});

test('a workerd that dies is replaced and the game goes on, until it has died three times', async () => {
  const home = newHome({ TMPDIR: tempFolder() });
  const server = await launch(LAUNCHER, home);
  const { token } = (await server.post('/api/games', CAT)).body;
  // The launcher's only child.
  const killWorkerd = () =>
    process.kill(Number(execFileSync('pgrep', ['-P', `${server.child.pid}`])), 'SIGKILL');
  const restarts = () => server.output().split('Starting it again').length - 1;

  for (const count of [1, 2]) {
    killWorkerd();
    await expect.poll(restarts, { timeout: 15_000 }).toBe(count);
    expect((await server.post('/api/guesses', { token, guess: 'a' })).body.game.mask).toBe('_A_');
    expect((await fetch(server.url)).status).toBe(200);
  }
  killWorkerd();
  expect(await server.ended).toEqual({ code: 1, output: expect.stringContaining('has stopped 3 times') });
  expect(readdirSync(home.env.TMPDIR)).toEqual([]);
});

test('the environment wins over the keys file, which is left as it was', async () => {
  const file = join(tempFolder(), 'keys');
  const saved = `TOKEN_KEYS=${'t'.repeat(32)}\nDAILY_KEY=${'d'.repeat(32)}\nDAYS_AHEAD=0\n`;
  writeFileSync(file, saved);
  const server = await launch([...LAUNCHER, '--keys', file], newHome({ ...TEST_KEYS, DAYS_AHEAD: '400' }));
  const date = addDays(latestBegunDate(Date.now()), 399);
  const { token } = (await server.post('/api/games', { mode: 'classic', date })).body;

  const other = await startServer({ bindings: { ...TEST_KEYS, DAYS_AHEAD: '400' } });
  const ending = await other.post('/api/moves', { token, move: { giveUp: true } });
  const { dailies } = (await other.request(`/api/dailies?from=${date}`)).body;
  await other.stop();
  expect(ending.body.game.answer).toBe(dailies.find(({ mode }) => mode === 'classic').secret);
  expect(readFileSync(file, 'utf8')).toBe(saved);
});

test('a missing key is added to the file, and the other is kept', async () => {
  const file = join(tempFolder(), 'keys');
  writeFileSync(file, `DAILY_KEY=${TEST_KEYS.DAILY_KEY}`);
  const server = await launch([...LAUNCHER, '--keys', file], newHome());
  expect((await server.post('/api/games', CAT)).status).toBe(200);
  expect(readFileSync(file, 'utf8')).toMatch(
    new RegExp(`^DAILY_KEY=${TEST_KEYS.DAILY_KEY}\nTOKEN_KEYS=.{43}\n$`),
  );
});

test('says so when a key is too short to use', async () => {
  const server = await launch(LAUNCHER, newHome({ DAILY_KEY: 'short' }));
  await expect.poll(server.output).toContain('The server needs DAILY_KEY');
});

test('says so when the port is taken', async () => {
  const { port } = await launch(LAUNCHER, newHome());
  expect(await run(LAUNCHER, newHome({ PORT: port })).ended).toEqual({
    code: 1,
    output: `last-word: Port ${port} is already in use. Choose another with --port.\n`,
  });
});

test.each([
  [['--help'], 0, /--port.*--host/s],
  [['--port', 'eighty'], 1, /port must be a whole number/],
  [['--port', '65536'], 1, /port must be a whole number/],
  [['--host', ''], 1, /needs an address/],
  [['--prot', '1'], 1, /Unknown option '--prot'/],
])('%j ends with %i and creates no keys', async (args, code, message) => {
  const home = newHome();
  expect(await run([...LAUNCHER, ...args], home).ended).toEqual({
    code,
    output: expect.stringMatching(message),
  });
  expect(existsSync(keysFile(home))).toBe(false);
});

test("--host offers the game and none of Miniflare's controls", async () => {
  const { url, port } = await launch([...LAUNCHER, '--host', 'localhost'], newHome());
  expect(url).toBe(`http://localhost:${port}`);
  const statusOf = (path) =>
    new Promise((done) => get({ host: 'localhost', port, path }, (reply) => done(reply.resume().statusCode)));
  for (const path of ['/cdn-cgi/platform-proxy', '/x/../cdn-cgi/platform-proxy', '/cdn-cgi/explorer']) {
    expect(await statusOf(path), path).toBe(404);
  }
  // Miniflare would obey the first two and crash on the third.
  for (const name of ['mf-original-url', 'mf-route-override', 'mf-cf-blob']) {
    const init = { method: 'POST', headers: { [name]: `${url}/elsewhere` }, body: JSON.stringify(CAT) };
    expect((await clientOf(url).request('/api/games', init)).status, name).toBe(200);
  }
});
