// Each language has a page of its own, for which the app is built again with that language's catalogue.
// So a visitor downloads no other language's words, and no code to choose between them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type Plugin, runnerImport, type UserConfig } from 'vite';
import { WORD_LANGUAGES, type WordLanguage } from '../../shared/game/language.ts';
import { embedPath, pagePath } from '../lib/page-path.ts';
import type { PAGE_TEXT } from '../text/en/page.ts';
import { FLOOR } from './floor.ts';
import { headersFile } from './headers.ts';
import { manifestOf } from './manifest.ts';

export type PageText = typeof PAGE_TEXT;

export const catalogueOf = (code: WordLanguage): string =>
  normalizePath(join(import.meta.dirname, '../text', code));

export async function textOf(code: WordLanguage): Promise<PageText> {
  return (await runnerImport<{ PAGE_TEXT: PageText }>(join(catalogueOf(code), 'page.ts'))).module.PAGE_TEXT;
}

const escaped = (text: string): string => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Fills in the page's language, title and link card, and writes its manifest. */
export function page(code: WordLanguage): Plugin {
  return {
    name: 'page',
    transformIndexHtml: {
      order: 'pre',
      async handler(html) {
        const { tooOld, title, description } = await textOf(code);
        const { safari, chrome, firefox } = FLOOR;
        const fields: Record<string, string> = {
          title,
          description,
          code,
          path: pagePath(code),
          tooOld: tooOld(safari, chrome, firefox),
        };
        return html
          .replace('lang="en"', 'lang="{code}"')
          .replace(/\{(\w+)\}/g, (_, name) => escaped(fields[name] as string));
      },
    },
    async generateBundle() {
      const source = JSON.stringify(manifestOf(code, await textOf(code)));
      this.emitFile({ type: 'asset', fileName: `${pagePath(code)}manifest.webmanifest`.slice(1), source });
    },
  };
}

/** Builds the other languages beside the English page, and then the headers, which name every page's script. */
export function otherPages(configFor: (code: WordLanguage) => UserConfig): Plugin {
  return {
    name: 'other-pages',
    apply: 'build',
    async writeBundle({ dir: outDir = '' }) {
      for (const code of WORD_LANGUAGES.filter((each) => each !== 'en')) {
        const config = configFor(code);
        const beside = { ...config.build, outDir, emptyOutDir: false, copyPublicDir: false };
        await build({ ...config, build: beside, configFile: false, logLevel: 'warn' });
      }
      const pagesAt = (pathOf: typeof pagePath): string[] =>
        WORD_LANGUAGES.map((code) => readFileSync(join(outDir, pathOf(code), 'index.html'), 'utf8'));
      writeFileSync(join(outDir, '_headers'), headersFile(pagesAt(pagePath), pagesAt(embedPath)));
    },
  };
}
