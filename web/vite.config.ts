import { defineConfig, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import type { WordLanguage } from '../shared/game/language.ts';
import { TARGET } from './build/floor.ts';
import { inlineFirstScreen } from './build/inline-first-screen.ts';
import { catalogueOf, otherPages, page } from './build/pages.ts';
import { pwa } from './build/pwa.ts';
import { siteOrigin } from './build/site-origin.ts';
import { smallPreload } from './build/small-preload.ts';
import { codeFolder, ON_DEMAND } from './lib/packs.ts';

function configFor(code: WordLanguage): UserConfig {
  const folder = codeFolder(code);
  // The page names these files, and a hash does not compress.
  const chunkFileNames = `${folder}/[name]-[hash:6].js`;
  // Every page shares the WebAssembly, and the words, which have a folder for each language.
  const assetFileNames = ({ originalFileNames: [source = ''] }: Rolldown.PreRenderedAsset): string => {
    if (source.endsWith('.wasm')) return `${ON_DEMAND}/[name]-[hash][extname]`;
    const [isWords, language = ''] = source.match(/words\/built\/(\w+\/)?/) ?? [];
    return `${isWords ? `assets/${language}` : `${folder}/`}[name]-[hash][extname]`;
  };
  return {
    root: import.meta.dirname,
    resolve: { alias: { '#text': catalogueOf(code) } },
    plugins: [page(code), siteOrigin(process.env.SITE_ORIGIN), smallPreload(), inlineFirstScreen(code)],
    worker: { rolldownOptions: { output: { entryFileNames: chunkFileNames, assetFileNames } } },
    build: {
      target: TARGET,
      outDir: '../dist/web',
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: {
        // One plugin builds the other pages, and is no slower than it should be.
        checks: { pluginTimings: false },
        output: {
          chunkFileNames,
          assetFileNames,
          // Few files: the page must name those that it loads, and a service worker fetches them one by one.
          codeSplitting: {
            groups: [
              { name: 'first', tags: ['$initial'] },
              {
                name: 'base',
                test: /text\/(formats|\w+\/(locale|boards))|game\/(boards|board-counts|full-heading)\.ts/,
              },
              // With its own styles, since a first visitor may begin here.
              { name: 'boards', test: /game\/boards\/\w[\w-]*\.\w+$|BoardsScreen/ },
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
  };
}

export default defineConfig(mergeConfig(configFor('en'), { plugins: [otherPages(configFor), pwa()] }));
