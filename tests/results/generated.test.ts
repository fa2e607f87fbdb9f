import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { SEED } from '../support/games.ts';

const LONG = import.meta.env.MODE === 'long';
const COUNT = LONG ? 100_000 : 1500;
const HANG_MS = LONG ? 1_800_000 : 120_000;
const HEAP_MB = 128;

test(`${COUNT} generated results, moves and chats are read or refused, in ${HEAP_MB} MB and with no hang`, {
  timeout: HANG_MS + 10_000,
}, async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, '--import=tsx', 'tests/results/generate.ts', `${SEED}`, `${COUNT}`],
    { timeout: HANG_MS },
  );
  expect(stdout.trim()).toBe('altered cut-short lost newer opened oversized read won');
});
