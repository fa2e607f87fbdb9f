import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { minifySync, type Plugin, parseAst, type Rolldown } from 'vite';
import { codeFolder } from '../lib/packs.ts';
import { embedPath, pagePath } from '../lib/page-path.ts';
import { TARGET } from './floor.ts';

const SHARED = 'globalThis.firstScreen';
const EXPORTS = /export\{([^}]*)\};?\s*$/;

/**
 * Puts the first screen's script and styles in the page, which saves a round trip before play.
 * Later chunks cannot import an inline module, so it hands its exports over on a global.
 */
export function inlineFirstScreen(code: string): Plugin[] {
  const folder = codeFolder(code);
  const entry = `${folder}/first-screen-`;
  let style = '';
  const step = { apply: 'build', enforce: 'post' } as const;
  return [
    {
      ...step,
      name: 'take-first-styles',
      config: () => ({
        build: {
          modulePreload: {
            polyfill: false,
            resolveDependencies: (_, files) => files.filter((file) => !file.startsWith(entry)),
          },
          rolldownOptions: {
            preserveEntrySignatures: false,
            output: {
              entryFileNames: `${entry}[hash].js`,
            },
          },
        },
      }),
      // Before Vite lists what each dynamic import must preload, so that these are not on the lists.
      generateBundle(_, bundle) {
        // The minifier spells out light-dark() with two long names, twice for each colour.
        for (const file of Object.values(bundle))
          if (file.type === 'asset' && file.fileName.endsWith('.css'))
            file.source = String(file.source).replaceAll('--lightningcss-', '--');
        const files = firstChunk(bundle).viteMetadata?.importedCss ?? new Set();
        style = [...files]
          .map((file) => String((bundle[file] as Rolldown.OutputAsset).source).trim())
          .join('');
        for (const file of files) delete bundle[file];
        files.clear();
      },
    },
    {
      ...step,
      name: 'inline-first-screen',
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          const script = takeScript(bundle, folder);
          const page = bundle['index.html'] as Rolldown.OutputAsset;
          const emit = (path: string, source: string): string =>
            this.emitFile({ type: 'asset', fileName: `${path}index.html`.slice(1), source });
          const notInstallable = rewritten(String(page.source), /<link rel="manifest".*?>/, () => '');
          emit(embedPath(code), inlined(notInstallable, settled(script, true), style));
          const source = inlined(String(page.source), settled(script, false), style);
          if (code === 'en') page.source = source;
          else {
            delete bundle['index.html'];
            emit(pagePath(code), source);
          }
        },
      },
    },
  ];
}

const chunksOf = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] =>
  Object.values(bundle).filter((file) => file.type === 'chunk');

const firstChunk = (bundle: Rolldown.OutputBundle): Rolldown.OutputChunk =>
  chunksOf(bundle).find(({ isEntry }) => isEntry) as Rolldown.OutputChunk;

/** Rewriting minified text depends on its exact form, so a pattern that no longer matches must stop the build. */
function rewritten(text: string, pattern: RegExp, replacement: (...match: string[]) => string): string {
  if (text.search(pattern) < 0) throw new Error(`The first screen has nothing like ${pattern}.`);
  return text.replace(pattern, replacement);
}

/** Later chunks get each export as it was at start-up, so none may be given another value. */
export function assertExportsAreFixed(code: string, file: string): void {
  const { body } = parseAst(code, { lang: file.endsWith('x') ? 'tsx' : 'ts' }, file);
  const exported = body.flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node : []));
  const names = new Set(
    exported.flatMap(({ specifiers }) => specifiers.map(({ local }) => 'name' in local && local.name)),
  );
  const isVariable = (node: { type: string; kind?: string } | null): boolean =>
    node?.type === 'VariableDeclaration' && node.kind !== 'const';
  const isLoose =
    exported.some(({ declaration }) => isVariable(declaration)) ||
    body.some(
      (node) =>
        node.type === 'VariableDeclaration' &&
        isVariable(node) &&
        node.declarations.some(({ id }) => id.type === 'Identifier' && names.has(id.name)),
    );
  if (isLoose)
    throw new Error(`${file} exports a variable that can be reassigned. Export a constant or a Cell.`);
}

/** `a as b,c` gives `[a, b]` and `[c, c]`. */
const renamesIn = (list: string): [string, string][] =>
  (list.match(/[^,]+/g) ?? []).map((item) => {
    const [name = '', as = name] = item.split(' as ');
    return [name, as];
  });

/** Removes the entry chunk from the bundle, and returns it as a script for the page. */
function takeScript(bundle: Rolldown.OutputBundle, folder: string): string {
  const { fileName, imports, code, moduleIds } = firstChunk(bundle);
  for (const id of moduleIds.filter((each) => /\.tsx?$/.test(each)))
    assertExportsAreFixed(readFileSync(id, 'utf8'), id);
  if (imports.length > 0) throw new Error(`The first screen is not one chunk: it imports ${imports}.`);

  // A list in order compresses far better than an object with a name for each.
  const exported = renamesIn(code.match(EXPORTS)?.[1] ?? '').sort(([a], [b]) => (a < b ? -1 : 1));
  const placeOf = (name: string): number => {
    const place = exported.findIndex(([, as]) => as === name);
    if (place < 0) throw new Error(`The first screen does not export ${name}.`);
    return place;
  };

  // `import{b as c}from"./entry.js"` becomes `const{0:c}=SHARED`.
  const statement = new RegExp(`import(?:\\{([^}]*)\\}from)?"\\./${basename(fileName)}";`, 'g');
  for (const chunk of chunksOf(bundle).filter((each) => each.imports.includes(fileName))) {
    chunk.code = rewritten(
      chunk.code,
      statement,
      (_, names = '') =>
        `const{${renamesIn(names).map(([name, as]) => `${placeOf(name)}:${as}`)}}=${SHARED};`,
    );
  }
  const stray = chunksOf(bundle).find((chunk) => chunk.code.includes(basename(fileName)));
  if (stray) throw new Error(`${stray.fileName} still loads the first screen.`);
  delete bundle[fileName];

  // `export{a as b}` becomes `SHARED=[a]`, and chunks are sought from the page, not from their own folder.
  const sharing = rewritten(code, EXPORTS, () => `${SHARED}=[${exported.map(([local]) => local)}]`);
  // Vite picks out each name that is read from a lazy part, which has done its job once unused exports are gone.
  const direct = rewritten(
    sharing,
    /async\(\)=>\{let(\{\w+:\w+\})=await (import\([^;]+);return\1\}/g,
    (_, __, load) => `()=>${load}`,
  );
  // Its table of the files that each part needs has a long name, and a cache that so short a list can do without.
  const brief = rewritten(
    direct,
    /\(i,m=__vite__mapDeps,d=\(m\.f\|\|\(m\.f=(\[.*?\])\)\)\)=>i\.map\(i=>d\[i\]\)/,
    (_, files) => `e=>e.map(e=>${files}[e])`,
  ).replaceAll('__vite__mapDeps', 'filesOf');
  return rewritten(brief, /import\(([`"])\.\//g, (_, quote) => `import(${quote}/${folder}/`);
}

/** Makes `isEmbedded` a constant, and drops what that leaves unreachable. So one build gives the page and its embed. */
function settled(script: string, isEmbedded: boolean): string {
  const question = /globalThis\.location\?\.pathname\.startsWith\(`\/embed\/`\)/;
  const answered = rewritten(script, question, () => String(isEmbedded));
  return minifySync('first-screen.js', answered, { module: true, compress: { target: TARGET } }).code;
}

export function inlined(page: string, script: string, style: string): string {
  const steps: [RegExp, string][] = [
    [/<script .*<\/script>/, ''],
    [/<link rel="stylesheet".*?>/, ''],
    [/\n\s*/g, ''],
    [/<\/head>/, `<style>${style}</style></head>`],
    // Ahead of the words for old browsers, which would otherwise show while the script comes in.
    [/<body>/, `<body><script type="module">${script}</script>`],
  ];
  return steps.reduce((text, [pattern, replacement]) => rewritten(text, pattern, () => replacement), page);
}
