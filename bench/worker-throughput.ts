// POST /api/guesses under `wrk -t1 -c16`, straight at workerd, against a bare token round trip in the same process.
// Both are sent the same requests in turn: every guess of many games, each played at random to its end.
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { languageOf } from '../shared/game/language.ts';
import { HANGMAN_MODES, range, WORD_LENGTHS } from '../shared/game/modes.ts';
import { pick, shuffled } from '../shared/referee/random.ts';
import { startIsolates } from '../tests/support/isolates.ts';
import { lexiconIn } from '../tests/support/lexicon.ts';
import { reply } from '../worker/http.ts';
import { CODE, IN_LANGUAGE } from './language.ts';
import type { Row } from './row.ts';
import { IS_SHORT } from './slow-page.ts';
import { bodyOf, GAME, median } from './worker-runtime.ts';

const TARGETS = { usual: 0.85, evil: 0.6 };
const RUNS = 5;
const REQUESTS = 500;

const HEADERS = [...reply({}).headers].filter(([name]) => name !== 'content-type');

/** The least that any worker with sealed tokens and our headers must do: no game and no validation. */
const BARE = {
  compatibilityDate: GAME.compatibilityDate,
  modules: true,
  modulesRules: [{ type: 'ESModule', include: ['**/*.js'] }],
  scriptPath: resolve('route.js'),
  script: `import { Hono } from './node_modules/hono/dist/index.js';
    let key, headers;
    export default new Hono().post('/api/guesses', async (c) => {
      headers ??= new Headers(${JSON.stringify(HEADERS)});
      key ??= await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['encrypt', 'decrypt']);
      const cipher = { name: 'AES-GCM', iv: crypto.getRandomValues(new Uint8Array(12)) };
      const plain = Uint8Array.fromBase64((await c.req.json()).token, { alphabet: 'base64url' });
      const opened = await crypto.subtle.decrypt(cipher, key, await crypto.subtle.encrypt(cipher, key, plain));
      return Response.json({ token: new Uint8Array(opened).toBase64() }, { headers });
    });`,
};

const LENGTHS = IS_SHORT ? [5, 12] : range(WORD_LENGTHS);

const byLength = (name, deal) => LENGTHS.map((length) => [`${name}, ${length} letters`, { ...deal, length }]);

const DEALS = [
  ...byLength('Guess the Word', { mode: 'guess-the-word' }),
  ['four boards', { mode: 'guess-the-word', boards: 4 }],
  ...(IS_SHORT ? ['classic'] : HANGMAN_MODES).map((mode) => [mode, { mode }]),
  ...byLength('evil Guess the Word', { mode: 'guess-the-word', evil: true }),
  ...byLength('evil Hangman', { mode: 'classic', evil: true }),
];

async function requestsFor(game, deal) {
  const words = (await lexiconIn(CODE).answers(deal.length ?? WORD_LENGTHS.usual)).map(({ text }) => text);
  const choices = deal.mode === 'guess-the-word' ? words : [...languageOf(IN_LANGUAGE).letters];
  const requests = [];
  while (requests.length < REQUESTS) {
    const secret = deal.mode === 'six-guesses' ? pick(words, Math.random) : undefined;
    let last = await bodyOf(game.post('/api/games', { ...deal, ...IN_LANGUAGE, secret }));
    for (const guess of shuffled(choices, Math.random)) {
      requests.push({ token: last.token, guess });
      last = await bodyOf(game.post('/api/guesses', requests.at(-1)));
      if (last.game.status !== 'playing') break;
    }
  }
  return shuffled(requests, Math.random);
}

const scriptFor = (requests) => `local bodies = {${requests.map((each) => `'${JSON.stringify(each)}'`)}}
local at = 0
function init() for n, body in ipairs(bodies) do bodies[n] = wrk.format('POST', nil, nil, body) end end
function request() at = at % #bodies + 1; return bodies[at] end`;

async function requestsPerSecond({ url }, script) {
  const options = ['-t1', '-c16', '-d1s', '-H', 'content-type: application/json', '-s', script];
  const { stdout } = await promisify(execFile)('wrk', [...options, `${url}/api/guesses`]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`wrk saw failures:\n${stdout}`);
  return Number(stdout.match(/Requests\/sec:\s*([\d.]+)/)[1]);
}

async function compare(game, bare, script, least) {
  const [ours, theirs] = [[], []];
  // Taking turns lets other load on the machine weigh on both alike.
  for (let run = 0; run < RUNS; run++) {
    ours.push(await requestsPerSecond(game, script));
    theirs.push(await requestsPerSecond(bare, script));
  }
  const ratio = median(ours) / median(theirs);
  return {
    measured: `${ratio.toFixed(2)} (${Math.round(median(ours))} a second)`,
    target: `≥ ${least} of a bare round trip`,
    baseline: `bare ${Math.round(median(theirs))} a second`,
    met: ratio >= least,
  };
}

/** Only the games whose names match, if `only` is given. */
export async function measure(only = /./): Promise<Row[]> {
  if (spawnSync('wrk', ['--version']).error)
    return [{ what: 'A guess', measured: 'not measured: install wrk and put it on the PATH', target: '' }];
  const folder = mkdtempSync(join(tmpdir(), 'last-word-'));
  const script = join(folder, 'post.lua');
  const { isolates, stop } = await startIsolates([GAME, BARE]);
  const [game, bare] = isolates;
  try {
    const rows: Row[] = [];
    for (const [name, deal] of DEALS.filter(([name]) => only.test(name))) {
      writeFileSync(script, scriptFor(await requestsFor(game, deal)));
      const least = deal.evil ? TARGETS.evil : TARGETS.usual;
      rows.push({ what: `A guess: ${name}`, ...(await compare(game, bare, script, least)) });
    }
    return rows;
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
}
