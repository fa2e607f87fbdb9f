import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gameWorker } from '../tests/support/isolates.ts';
import { quantile } from './slow-page.ts';

export const GAME = gameWorker({ DAYS_AHEAD: '60' });

/** Reads the kernel's files on this process's newest workerd. Linux only. */
export function workerdFiles() {
  const pid = execFileSync('pgrep', ['-n', '-P', String(process.pid), 'workerd'], {
    encoding: 'utf8',
  }).trim();
  return (name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
}

/** A clock of the milliseconds that it has run its requests' thread. */
export function cpuClock() {
  const read = workerdFiles();
  return () => Number.parseInt(read('schedstat'), 10) / 1e6;
}

/** The body of a reply that must be a success: timing a refusal would flatter the worker. */
export async function bodyOf(pending) {
  const { status, body } = await pending;
  if (status !== 200) throw new Error(`The worker answered ${status}: ${body.error.message}`);
  return body;
}

export const median = (values) => quantile(values, 0.5);
