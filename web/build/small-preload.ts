import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Loads lazy parts with `lib/preload.ts`, to keep Vite's larger helper out of the first download. */
export const smallPreload = (): Plugin => ({
  name: 'small-preload',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => normalizePath(resolve(import.meta.dirname, '../lib/preload.ts')),
  },
});
