import { type FileFault, MAX_MEGABYTES } from './decode.ts';
import type { Preview, ReadJob } from './list.worker.ts';

/** Rejects if the worker cannot be loaded. An aborted job never settles. */
function run<T>(job: ReadJob | string, signal?: AbortSignal): Promise<T> {
  const worker = new Worker(new URL('./list.worker.ts', import.meta.url), { type: 'module' });
  signal?.addEventListener('abort', () => worker.terminate());
  worker.postMessage(job);
  return new Promise<T>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

export async function previewOf(job: ReadJob, signal: AbortSignal): Promise<Preview | FileFault> {
  return job.file.size > MAX_MEGABYTES * 1e6 ? { code: 'too-big' } : run(job, signal);
}

export const csvOf = (packed: string): Promise<Blob> => run(packed);
