import { defineConfig, type Rolldown } from 'vite';
import { TARGET } from './build/floor.ts';
import { inlineFirstScreen } from './build/inline-first-screen.ts';
import { pwa } from './build/pwa.ts';
import { siteOrigin } from './build/site-origin.ts';
import { smallPreload } from './build/small-preload.ts';

/** A folder for each language's words, so that a device can keep only those that it uses. */
const assetFileNames = ({ originalFileNames: [source = ''] }: Rolldown.PreRenderedAsset): string =>
  `assets/${source.match(/words\/built\/(\w+\/)/)?.[1] ?? ''}[name]-[hash][extname]`;

export default defineConfig({
  root: import.meta.dirname,
  plugins: [siteOrigin(process.env.SITE_ORIGIN), smallPreload(), inlineFirstScreen(), pwa()],
  worker: { rolldownOptions: { output: { assetFileNames } } },
  build: {
    target: TARGET,
    outDir: '../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      output: {
        // The page names these files, and a hash does not compress.
        chunkFileNames: 'assets/[name]-[hash:6].js',
        assetFileNames,
        // Few files: the page must name those that it loads, and a service worker fetches them one by one.
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'styles', test: /\.css$/ },
            { name: 'advice', test: /word\/advice|HeldUp|DayOffer|app\/Notice|table\/replay/ },
            { name: 'reader', test: /storage\/read-game|played-lately/ },
            { name: 'hangman', test: /HangmanGame|HangmanView|hangman\/narrator/ },
            { name: 'common', minShareCount: 2 },
          ],
        },
      },
    },
  },
});
