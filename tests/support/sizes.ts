// What the built app weighs, in gzipped bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const FIRST_DOWNLOAD_LIMIT = 28_000;
export const OFFLINE_LIMIT = 1_000_000;
export const LANGUAGE_LIMIT = 1_200_000;
/** The free plan's. */
export const WORKER_LIMIT = 3 * 2 ** 20;

const read = (file) => readFileSync(`dist/web/${file}`);
const gzipped = (file) => gzipSync(read(file)).length;

/** The files that the service worker keeps, by its own list. */
export const keptFiles = () => [...String(read('sw.js')).matchAll(/"url":"([^"]+)"/g)].map(([, url]) => url);

/** All that comes before the player can type. */
export const firstDownloadBytes = () => gzipped('index.html');

/** All that is kept for offline play, with the service worker itself. */
export const offlineBytes = () => ['sw.js', ...keptFiles()].reduce((sum, file) => sum + gzipped(file), 0);

/** All of one language's words. */
export const languageBytes = (code) =>
  readdirSync(`dist/web/assets/${code}`).reduce((sum, file) => sum + gzipped(`assets/${code}/${file}`), 0);

export const workerBytes = () => gzipped('../worker/index.js');
