import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

/** A path in code type, from a folder of the repository or, as the architecture writes them, from a floor of web/. */
const SOURCE_PATH =
  /`((?:\.ci|bench|docs|launcher|scripts|shared|tests|web|worker|app|features|game|lib|storage|table|text|ui)\/[\w./-]*)`/g;
const FIXTURE = /`([a-z-]+-[\d-]+\.(?:json|txt))`/g;
const RELATIVE_LINK = /(?:\]\(|src=")(?!https?:)([^)"]+)/g;

/** What the build writes, and the language that docs/contributing.md adds as its example. */
const NOT_COMMITTED = /^shared\/words\/built\/|\/it\/$/;

/** Leaves out fenced examples. */
const found = (page: string, pattern: RegExp): string[] =>
  [
    ...readFileSync(page, 'utf8')
      .replace(/^```.*?^```/gms, '')
      .matchAll(pattern),
  ].map((match) => match[1]);

/** As GitHub makes them. */
const anchorsOf = (page: string): string[] =>
  found(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, link: string): boolean {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

test.each(PAGES)('all that %s links to or names exists', (page) => {
  const isMissing = (path: string): boolean => !existsSync(path) && !existsSync(join('web', path));
  expect([
    ...found(page, RELATIVE_LINK).filter((link) => !leadsSomewhere(page, link)),
    ...found(page, SOURCE_PATH).filter((path) => !NOT_COMMITTED.test(path) && isMissing(path)),
    ...found(page, FIXTURE).filter((name) => isMissing(join('tests/fixtures', name))),
  ]).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = found('README.md', RELATIVE_LINK).map((link) => join(link));
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual(['README.md']);
});
