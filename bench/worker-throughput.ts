// POST /api/guesses under `wrk -t1 -c16`, straight at workerd, against an empty Hono route in the same process.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { range, WORD_LENGTHS } from '../shared/game/modes.ts';
import { startIsolates } from '../tests/support/isolates.ts';
import { lexicon } from '../tests/support/lexicon.ts';
import { reply } from '../worker/http.ts';
import type { Row } from './row.ts';
import { bodyOf, GAME, median } from './worker-runtime.ts';

const TARGET = 0.6;
const RUNS = 3;

const honoRoute = (handler) => ({
  compatibilityDate: GAME.compatibilityDate,
  modules: true,
  modulesRules: [{ type: 'ESModule', include: ['**/*.js'] }],
  scriptPath: resolve('route.js'),
  script: `import { Hono } from './node_modules/hono/dist/index.js';
    let key, headers;
    export default new Hono().post('/api/guesses', ${handler});`,
});

const EMPTY = honoRoute('(c) => c.json({})');

/** The least that any worker with sealed tokens must do: no game and no validation. */
const bareRoute = (headers) =>
  honoRoute(`async (c) => {
  headers ??= new Headers(${JSON.stringify(headers)});
  key ??= await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
  const cipher = { name: 'AES-GCM', iv: crypto.getRandomValues(new Uint8Array(12)) };
  const plain = Uint8Array.fromBase64((await c.req.json()).token, { alphabet: 'base64url' });
  const opened = await crypto.subtle.decrypt(cipher, key, await crypto.subtle.encrypt(cipher, key, plain));
  return Response.json({ token: new Uint8Array(opened).toBase64() }, { headers });
}`);

const CEILINGS = {
  'A bare token round trip, with no game': bareRoute([]),
  'The same with our security headers': bareRoute(
    [...reply({}).headers].filter(([name]) => name !== 'content-type'),
  ),
};

/** Each game's name, its deal, and guesses of which the last is the one that is timed. */
async function cases() {
  const wordGame = async (length, options = {}) => {
    const words = (await lexicon.answers(length)).map(({ text }) => text);
    const deal = { mode: 'guess-the-word', length, ...(options.evil ? options : { secret: words[0] }) };
    return [deal, [words[100], words[200]]];
  };
  const all = [];
  for (const length of range(WORD_LENGTHS)) all.push([`${length} letters`, ...(await wordGame(length))]);
  const letters = ['e', 'z', 'a'];
  return [
    ...all,
    ['classic', { mode: 'classic', secret: 'squirrel' }, letters],
    ['pioneers', { mode: 'pioneers' }, letters],
    ['lives', { mode: 'lives', secret: 'constellation' }, letters],
    ['six-guesses', { mode: 'six-guesses', secret: 'Go State' }, letters],
    ['evil, 5 letters', ...(await wordGame(5, { evil: true }))],
    ['evil Hangman, 8 letters', { mode: 'classic', length: 8, evil: true }, letters],
  ];
}

async function requestsPerSecond({ url }, script) {
  const { stdout } = await promisify(execFile)('wrk', [
    '-t1',
    '-c16',
    '-d1s',
    '-s',
    script,
    `${url}/api/guesses`,
  ]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`wrk saw failures:\n${stdout}`);
  return Number(stdout.match(/Requests\/sec:\s*([\d.]+)/)[1]);
}

async function compare(subject, empty, script) {
  const [ours, theirs] = [[], []];
  // Taking turns lets other load on the machine weigh on both alike.
  for (let run = 0; run < RUNS; run++) {
    ours.push(await requestsPerSecond(subject, script));
    theirs.push(await requestsPerSecond(empty, script));
  }
  const ratio = median(ours) / median(theirs);
  return {
    ratio,
    measured: `${ratio.toFixed(2)} (${Math.round(median(ours))} a second)`,
    baseline: `empty route ${Math.round(median(theirs))} a second`,
  };
}

async function writeScript(file, game, deal, guesses) {
  let { token } = await bodyOf(game.post('/api/games', deal));
  for (const guess of guesses.slice(0, -1))
    ({ token } = await bodyOf(game.post('/api/guesses', { token, guess })));
  const body = JSON.stringify({ token, guess: guesses.at(-1) });
  writeFileSync(
    file,
    `wrk.method = 'POST'\nwrk.headers['content-type'] = 'application/json'\nwrk.body = '${body}'`,
  );
}

export async function measure(): Promise<Row[]> {
  const target = `≥ ${TARGET} of an empty route`;
  if (spawnSync('wrk', ['--version']).error) {
    return [
      { what: 'POST /api/guesses', measured: 'not measured: install wrk and put it on the PATH', target },
    ];
  }
  const folder = mkdtempSync(join(tmpdir(), 'last-word-'));
  const script = join(folder, 'post.lua');
  const { isolates, stop } = await startIsolates([GAME, EMPTY, ...Object.values(CEILINGS)]);
  const [game, empty, ...bare] = isolates;
  try {
    const rows: Row[] = [];
    for (const [name, deal, guesses] of await cases()) {
      await writeScript(script, game, deal, guesses);
      const { ratio, ...figures } = await compare(game, empty, script);
      rows.push({ what: `POST /api/guesses: ${name}`, ...figures, target, met: ratio >= TARGET });
    }
    for (const [index, what] of Object.keys(CEILINGS).entries()) {
      const { ratio, ...figures } = await compare(bare[index], empty, script);
      rows.push({ what, ...figures, target: 'none: a ceiling' });
    }
    return rows;
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}
