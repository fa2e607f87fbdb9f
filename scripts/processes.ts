import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { ROOT } from './fingerprint.ts';

/** Runs Node from the project's root, and gives whether it succeeded. */
export const runNode = (...args: string[]): Promise<boolean> =>
  new Promise((resolve, reject) =>
    spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' })
      .on('error', reject)
      .on('close', (status) => resolve(status === 0)),
  );

export const runScript = (...args: string[]): Promise<boolean> => runNode('--import', 'tsx', ...args);

/** A large language needs half a gigabyte to build, so more at once could exhaust a small machine. */
const MOST_AT_ONCE = 3;

/** Runs every job, one on each core, and gives whether all succeeded. */
export async function onAllCores(jobs: (() => Promise<boolean>)[]): Promise<boolean> {
  const waiting = jobs.values();
  let succeeded = true;
  const work = async (): Promise<void> => {
    for (const job of waiting) if (!(await job())) succeeded = false;
  };
  await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, availableParallelism()) }, work));
  return succeeded;
}
