import { defineConfig, mergeConfig, normalizePath, type Rolldown, type UserConfig } from 'vite';
import type { WordLanguage } from '../shared/game/language.ts';
import { CHUNKS } from './build/chunks.ts';
import { TARGET } from './build/floor.ts';
import { inlineFirstScreen } from './build/inline-first-screen.ts';
import { catalogueOf, otherPages, page } from './build/pages.ts';
import { pwa } from './build/pwa.ts';
import { siteOrigin } from './build/site-origin.ts';
import { smallIdb } from './build/small-idb.ts';
import { smallPreload } from './build/small-preload.ts';
import { codeFolder, ON_DEMAND } from './lib/packs.ts';

function configFor(code: WordLanguage): UserConfig {
  const folder = codeFolder(code);
  // The page names these files, and a hash does not compress.
  const chunkFileNames = `${folder}/[name]-[hash:6].js`;
  // Every page shares the WebAssembly, and the words, which have a folder for each language.
  const assetFileNames = ({ originalFileNames: [source = ''] }: Rolldown.PreRenderedAsset): string => {
    if (source.endsWith('.wasm')) return `${ON_DEMAND}/[name]-[hash][extname]`;
    const [isWords, language = ''] = normalizePath(source).match(/words\/built\/(\w+\/)?/) ?? [];
    return `${isWords ? `assets/${language}` : `${folder}/`}[name]-[hash][extname]`;
  };
  return {
    root: import.meta.dirname,
    resolve: { alias: { '#text': catalogueOf(code) } },
    // Preact has `h` in any case, and its calls are shorter than those of the automatic runtime.
    oxc: {
      jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment' },
      jsxInject: "import { Fragment as _Fragment, h as _h } from 'preact'",
    },
    plugins: [
      page(code),
      siteOrigin(process.env.SITE_ORIGIN),
      smallPreload(),
      smallIdb(),
      inlineFirstScreen(code),
    ],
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
          codeSplitting: { groups: CHUNKS },
        },
      },
    },
  };
}

export default defineConfig(mergeConfig(configFor('en'), { plugins: [otherPages(configFor), pwa()] }));
