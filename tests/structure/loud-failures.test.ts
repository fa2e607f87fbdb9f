import { expect, test } from 'vitest';
import { assertExportsAreFixed, inlined } from '../../web/build/inline-first-screen.ts';
import { rehearse } from '../../worker/warm-up.ts';

const PAGE = '<head>\n<script src="a.js"></script>\n<link rel="stylesheet" href="a.css"></head><body></body>';

test('the script and styles go into the page as they are', () => {
  expect(inlined(PAGE, 'a("$&")', 'b{}')).toBe(
    '<head><style>b{}</style></head><body><script type="module">a("$&")</script></body>',
  );
});

test.each(['<script ', 'rel="stylesheet"', '</head>', '<body>'])(
  'a page without %s stops the build',
  (part) => {
    expect(() => inlined(PAGE.replace(part, ''), 'a', 'b')).toThrow('has nothing like');
  },
);

test.each(['export let a = 1;', 'let a = 1; export { a as b };'])('`%s` stops the build', (code) => {
  expect(() => assertExportsAreFixed(code, 'a.ts')).toThrow('can be reassigned');
});

test('a variable that is not exported may be reassigned', () => {
  expect(() => assertExportsAreFixed('let a = 1; export const b = () => a++;', 'a.ts')).not.toThrow();
});

test.each([
  [[{ mode: 'classic', category: 'gone' }], 'no such category'],
  [[{ mode: 'guess-the-word' }, { guess: 'qqqqq' }], 'not in the word list'],
])('a rehearsal that is refused stops the worker from starting: %j', async (rehearsal, reason) => {
  await expect(rehearse(rehearsal)).rejects.toThrow(reason);
});
