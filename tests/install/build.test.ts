import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { siteOrigin } from '../../web/build/site-origin.ts';
import { assertUsesSmallIdb } from '../../web/build/small-idb.ts';
import { pagePath } from '../../web/lib/page-path.ts';
import {
  FIRST_DOWNLOAD_LIMIT,
  firstDownloadBytes,
  keptFiles,
  LANGUAGE_LIMIT,
  languageBytes,
  OFFLINE_LIMIT,
  offlineBytes,
  WORKER_LIMIT,
  workerBytes,
} from '../support/sizes.ts';

const manifest = JSON.parse(readFileSync('dist/web/manifest.webmanifest', 'utf8'));
const page = readFileSync('dist/web/index.html', 'utf8');

async function sizeOf(address) {
  const { width, height } = await sharp(`dist/web${address}`).metadata();
  return `${width}x${height}`;
}

test.each(WORD_LANGUAGES)('the first download is within its limit in %s', (code) => {
  expect(firstDownloadBytes(code)).toBeLessThanOrEqual(FIRST_DOWNLOAD_LIMIT);
});

test('all that is kept for offline play is within its limit', () => {
  expect(offlineBytes()).toBeLessThanOrEqual(OFFLINE_LIMIT);
});

test.each(WORD_LANGUAGES)('the words and page of %s are within their limit', (code) => {
  expect(languageBytes(code)).toBeLessThanOrEqual(LANGUAGE_LIMIT);
});

test('the worker is within its limit', () => {
  expect(workerBytes()).toBeLessThanOrEqual(WORKER_LIMIT);
});

test('the service worker knows all code, words and pages, and no screenshot or card', () => {
  const assets = readdirSync('dist/web/assets', { recursive: true }).filter(
    (file) => file.includes('.') && !/on-demand|framed-/.test(file),
  );
  const pages = WORD_LANGUAGES.flatMap((code) =>
    ['index.html', 'manifest.webmanifest'].map((file) => pagePath(code).slice(1) + file),
  );
  expect(keptFiles().sort()).toEqual(
    [...assets.map((file) => `assets/${file}`), ...pages, 'icon.svg', 'icon-192.png'].sort(),
  );
});

test('each page has its own language, title, description, link card and start', async () => {
  const seen = new Set();
  for (const code of WORD_LANGUAGES) {
    const path = pagePath(code);
    const html = readFileSync(`dist/web${path}index.html`, 'utf8');
    expect(html).toContain(`<html lang="${code}">`);
    expect(html).toContain(`href="${path}manifest.webmanifest"`);
    expect(html).toContain(`content="${path}card.png"`);
    expect(await sizeOf(`${path}card.png`)).toBe('1200x630');
    expect(JSON.parse(readFileSync(`dist/web${path}manifest.webmanifest`, 'utf8'))).toMatchObject({
      lang: code,
      start_url: path,
    });
    seen.add(/<title>(.*?)</.exec(html)[1]).add(/og:description" content="(.*?)"/.exec(html)[1]);
  }
  expect(seen.size).toBe(2 * WORD_LANGUAGES.length);
});

test('every picture in the manifest has the size that it claims', async () => {
  const { icons, screenshots, shortcuts } = manifest;
  expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual([
    '192x192 any',
    '512x512 any',
    '512x512 maskable',
  ]);
  expect(new Set(screenshots.map((each) => each.form_factor))).toEqual(new Set(['narrow', 'wide']));
  for (const { src, sizes } of [...icons, ...screenshots, ...shortcuts.flatMap((each) => each.icons)])
    expect(await sizeOf(src), src).toBe(sizes);
});

test('the page names an icon for iOS, which has no clear pixel to turn black', async () => {
  const [, icon] = /rel="apple-touch-icon" href="([^"]+)"/.exec(page);
  expect(await sizeOf(icon)).toBe('180x180');
  expect((await sharp(`dist/web${icon}`).stats()).isOpaque).toBe(true);
});

test('the page carries a link preview', async () => {
  for (const tag of ['property="og:title"', 'property="og:description"', 'name="twitter:card"'])
    expect(page).toContain(tag);
  const [, card] = /property="og:image" content="([^"]+)"/.exec(page);
  expect(await sizeOf(new URL(card, 'http://localhost').pathname)).toBe('1200x630');
});

test.each([
  [undefined, '/card.png'],
  ['https://words.example', 'https://words.example/card.png'],
  ['https://words.example:8443/#/', 'https://words.example:8443/card.png'],
])('with SITE_ORIGIN %s the preview’s picture is %s', (origin, address) => {
  const built = siteOrigin(origin).transformIndexHtml.handler(
    readFileSync('web/index.html', 'utf8').replace('{path}', '/'),
  );
  expect(built).toContain(`property="og:image" content="${address}"`);
});

test.each(['words.example', 'https://', 'localhost:8787'])('SITE_ORIGIN %s stops the build', (origin) => {
  expect(() => siteOrigin(origin)).toThrow('SITE_ORIGIN must be an address');
});

test.each([
  "await db.get('games', id)",
  "transaction.db.getAllFromIndex('games', 'slot')",
  'for await (const cursor of store) {}',
  "for await (const { value } of store.index('slot')) {}",
  'const cursors = store.iterate()',
  "import { openDB } from 'idb'",
])('%s stops the build, which leaves that part of idb out', (code) => {
  expect(() => assertUsesSmallIdb(code, 'web/storage/log.ts')).toThrow('web/storage/log.ts');
});
