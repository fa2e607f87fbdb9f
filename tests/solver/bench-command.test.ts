import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'solver-'));
afterAll(() => rmSync(folder, { recursive: true }));

function bench(answers, ...options) {
  writeFileSync(join(folder, 'answers.txt'), answers);
  writeFileSync(join(folder, 'guesses.txt'), 'BLIMP');
  const files = ['--answers', 'answers.txt', '--guesses', 'guesses.txt', '--paths', 'paths.txt'];
  return spawnSync(process.execPath, ['--import', 'tsx', 'bench/solver.ts', ...files, ...options], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: folder },
  });
}

test('it reads a list as a person saved it, and writes a line for each answer', () => {
  const { stdout } = bench('\uFEFFLight\r\n\r\n"MIGHT", night;light \r\n', '--opener', 'Blimp');
  expect(stdout).toContain('Total guesses: 6 ');
  expect(readFileSync(join(folder, 'paths.txt'), 'utf8')).toBe('blimp light\nblimp might\nblimp night\n');
});

test.each([
  ['light\nlamp', [], 'answers.txt:2: "lamp" has 4 letters, but earlier words have 5'],
  ['light\nl1ght', [], 'answers.txt:2: "l1ght" has something other than the letters A to Z'],
  ['\n', [], 'answers.txt: there are no words in this file'],
  ['light', ['--opener', 'zzzzz'], '"zzzzz" is neither among the guesses nor the answers'],
  ['light', ['--guesses', 'missing.txt'], 'no such file'],
])('it refuses %j with %j', (answers, options, message) => {
  const { status, stderr } = bench(answers, ...options);
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});
