import type { SavedList } from '../../storage/saved-list.ts';
import { type FileFault, isWorkbook, MAX_MEGABYTES, type Sheet } from './decode.ts';
import type { Preview, ReadJob } from './preview.ts';

/** A workbook can understate its size, and take minutes to unpack. */
const WORKBOOK_PATIENCE_MS = 30_000;

const listWorker = (): Worker => new Worker(new URL('./list.worker.ts', import.meta.url), { type: 'module' });

/** Rejects if the worker cannot be loaded. An aborted job never settles. */
function run<T>(worker: Worker, job: unknown, signal?: AbortSignal): Promise<T> {
  if (signal?.aborted) worker.terminate();
  signal?.addEventListener('abort', () => worker.terminate());
  worker.postMessage(job);
  return new Promise<T>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

function unpack(bytes: ArrayBuffer, signal: AbortSignal): Promise<Sheet[] | FileFault> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' });
  const tooLong = new Promise<FileFault>((resolve) =>
    setTimeout(resolve, WORKBOOK_PATIENCE_MS, { code: 'big-workbook' }),
  );
  return Promise.race([run<Sheet[] | FileFault>(worker, bytes, signal), tooLong]).finally(() =>
    worker.terminate(),
  );
}

export async function previewsOf(
  file: File,
  job: Omit<ReadJob, 'source'>,
  signal: AbortSignal,
): Promise<Preview[] | FileFault> {
  if (file.size > MAX_MEGABYTES * 1e6) return { code: 'too-big' };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { code: 'not-opened' };
  const bytes = new Uint8Array(buffer);
  const source = isWorkbook(bytes, file.name) ? await unpack(buffer, signal) : { bytes, name: file.name };
  return 'code' in source ? source : run(listWorker(), { ...job, source }, signal);
}

export const csvOf = (list: SavedList): Promise<Blob> => run(listWorker(), list);
