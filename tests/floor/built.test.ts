import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLOOR } from '../../web/build/floor.ts';
import { tooNewInScripts } from './scripts.ts';
import { tooNewInStyles } from './styles.ts';

/** What may be used though some browser lacks it, by the reason why that does no harm. */
const HARMLESS = Object.values({
  'Looked for before use': [
    'Error.captureStackTrace',
    'navigator.share',
    'navigator.vibrate',
    'setImmediate',
    '.resizable',
    '.toHex',
    'OffscreenCanvas',
    'OffscreenCanvasRenderingContext2D',
    'Symbol.dispose',
    'Uint8Array.fromHex',
    'VideoFrame',
  ],
  'The code reader’s own class, and a method of WebAssembly’s memory': ['BarcodeDetector', '.grow'],
  'Safari before 16 has its voices from the start, and ignores this': ['.onvoiceschanged'],
  'A class’s results fit a sheet either way up': ['@page', 'size'],
  'Only for a mouse, or forced colours': [
    'cursor: default',
    'cursor: pointer',
    'resize',
    'forced-color-adjust',
  ],
  'Only for motion': ['@property', 'scale', 'translate'],
  'A finishing touch': [
    '-webkit-tap-highlight-color',
    'scrollbar-color',
    'scrollbar-width',
    'text-box',
    'text-wrap',
  ],
  'Safari 15.4 has these in a grid': ['align-content: end', 'align-content: start'],
  'Does nothing without its units, which are checked': ['container-type'],
}).flat();

const built = (ending) =>
  readdirSync('dist/web', { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => readFileSync(`dist/web/${file}`, 'utf8'));

const inPages = (tag) =>
  built('.html').flatMap((page) =>
    [...page.matchAll(new RegExp(`<${tag}(?: type="module")?>(.*?)</${tag}>`, 'gs'))].map(([, text]) => text),
  );

const harmful = (found) => found.filter((name) => !HARMLESS.includes(name));

test('the scripts, with the workers and the service worker, use nothing that the oldest browsers lack', () => {
  expect(inPages('script')).not.toEqual([]);
  expect(harmful(tooNewInScripts([...inPages('script'), ...built('.js')]))).toEqual([]);
});

test('nor do the styles', () => {
  expect(inPages('style')).not.toEqual([]);
  expect(harmful(tooNewInStyles([...inPages('style'), ...built('.css')].join('')))).toEqual([]);
});

test.each(['dist/web/index.html', 'README.md', 'docs/accessibility.md'])('%s names them', (file) => {
  const text = readFileSync(file, 'utf8').toLowerCase();
  for (const pair of Object.entries(FLOOR)) expect(text).toContain(pair.join(' '));
});

test.each([
  ['a.toSorted()', ['.toSorted']],
  ['a.with(0,1)', ['.with']],
  ['AbortSignal.timeout(1)', ['AbortSignal.timeout']],
  ['Object.groupBy(a,b)', ['Object.groupBy']],
  ['new Intl.Segmenter', ['Intl.Segmenter']],
  ['new CompressionStream(a)', ['CompressionStream']],
  ['requestIdleCallback(a)', ['requestIdleCallback']],
  ['/(?<=a)b/', ['lookbehind']],
  ['RegExp(`(?<!a)`+b)', ['lookbehind']],
  ['/a/v', ['regex flag v']],
  ['a.findLast(b).at(-1);structuredClone(a)', []],
])('the check of `%s` finds %j', (code, found) => {
  expect(tooNewInScripts([code])).toEqual(found);
});

test.each([
  ['a{width:2cqw}', ['unit cqw']],
  ['a:has(b){top:0}', [':has']],
  ['a{color:color-mix(in srgb,red,blue)}', ['color-mix()']],
  ['a{grid-template-rows:subgrid}', ['grid-template-rows: subgrid']],
  ['a{container-type:size}', ['container-type']],
  ['@media (width>=9px){a{top:0}}', ['@media range']],
  ['a{height:9vh;height:calc(9dvh - var(--a))}', ['unit dvh']],
  ['a{--a:1cqw}@supports not (top:1cqw){a{--a:1vw}}', []],
  ['a{height:9vh;height:9dvh}@supports (top:1cqw){a{top:1cqw}}', []],
])('the check of `%s` finds %j', (css, found) => {
  expect(tooNewInStyles(css)).toEqual(found);
});
