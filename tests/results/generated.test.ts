import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { SEED } from '../support/games.ts';

const LONG = import.meta.env.MODE === 'long';
const COUNT = LONG ? 100_000 : 1500;
const HANG_MS = LONG ? 1_800_000 : 120_000;
const HEAP_MB = 128;
const SCRIPT = fileURLToPath(new URL('./generate.ts', import.meta.url));

test(`${COUNT} generated results, moves and chats are read or refused, in ${HEAP_MB} MB and with no hang`, {
  timeout: HANG_MS + 10_000,
}, async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, '--import=tsx', SCRIPT, `${SEED}`, `${COUNT}`],
    { timeout: HANG_MS },
  );
  expect(stdout.trim()).toBe('altered cut-short lost newer opened oversized read won');
});
