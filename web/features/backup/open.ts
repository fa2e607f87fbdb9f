import { checkHistory, type History, Unreadable } from './format.ts';
import { linkedFile, MAX_UNPACKED_BYTES } from './link.ts';
import type { OnProgress } from './pieces.ts';

const notOpened = (): never => {
  throw new Unreadable('not-opened');
};

/** Opens a file or a text that is an export, or has a history link in it. Throws `Unreadable`. */
export async function openHistory(source: Blob | string, onProgress?: OnProgress): Promise<History> {
  const file = new Blob([source]);
  const start = await file.slice(0, 1000).text().catch(notOpened);
  if (start.trim().startsWith('{')) return checkHistory(file, onProgress);
  if (file.size > MAX_UNPACKED_BYTES) throw new Unreadable('not-history');

  const text = (await file.text().catch(notOpened)).trim();
  if (!text) throw new Unreadable('empty');
  return checkHistory(text.includes('#/import/') ? await linkedFile(text) : file, onProgress);
}
