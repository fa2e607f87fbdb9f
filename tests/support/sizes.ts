// What the built app weighs, in gzipped bytes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { packOf } from '../../web/lib/packs.ts';
import { pagePath } from '../../web/lib/page-path.ts';

export const FIRST_DOWNLOAD_LIMIT = 28_000;
/** All that comes before a first visitor can type at 32 boards. */
export const BOARDS_DOWNLOAD_LIMIT = 40_000;
export const OFFLINE_LIMIT = 1_000_000;
export const LANGUAGE_LIMIT = 1_200_000;
/** The free plan's. */
export const WORKER_LIMIT = 3 * 2 ** 20;

const read = (file) => readFileSync(`dist/web/${file}`);
const gzipped = (file) => gzipSync(read(file)).length;

/** The files that the service worker keeps, by its own list. */
export const keptFiles = () => [...String(read('sw.js')).matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url);

/** All that comes before the player can type. */
export const firstDownloadBytes = (code = 'en') => gzipped(`${pagePath(code)}index.html`);

const bytesIn = (...packs) =>
  keptFiles()
    .filter((file) => packs.includes(packOf(file)))
    .reduce((sum, file) => sum + gzipped(file), 0);

/** All that is kept for offline play in English, with the service worker itself. */
export const offlineBytes = () => gzipped('sw.js') + bytesIn(undefined, 'words-en');

/** What one more language adds: its words, and its page. */
export const languageBytes = (code) => bytesIn(`words-${code}`, `page-${code}`);

export const workerBytes = () => gzipped('../worker/index.js');
