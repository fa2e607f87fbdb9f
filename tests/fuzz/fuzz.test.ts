import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const LONG = import.meta.env.MODE === 'long';
const CAP_MS = LONG ? 1_800_000 : 120_000;
const CAP_MEGABYTES = 512;

test.each(Object.entries({ lists: 300, workbooks: 100, histories: 100, links: 500 }))(
  'damaged %s are read or refused, under a cap on time and memory',
  { timeout: CAP_MS + 10_000 },
  async (target, count) => {
    const node = [`--max-old-space-size=${CAP_MEGABYTES}`, '--import=tsx', 'tests/fuzz/run.ts'];
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [...node, target, String(count * (LONG ? 50 : 1))],
      { timeout: CAP_MS },
    );
    expect(stdout).toBe('read,refused\n');
  },
);
