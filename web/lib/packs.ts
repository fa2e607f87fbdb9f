// Each language has a page with its own code, and words. A device keeps each of those packs only if it uses it.
// The English page is always kept, since `/` leads to the others.

export type Pack = `${'page' | 'words'}-${string}`;

/** Where a page's code is built to. */
export const codeFolder = (code: string): string => (code === 'en' ? 'assets' : `assets/in-${code}`);

/** Large files that few players need. They are in no pack, and a device keeps each once it has fetched it. */
export const ON_DEMAND = 'assets/on-demand';

/** Takes a built file's path. */
export function packOf(file: string): Pack | undefined {
  const [, words] = /^assets\/(\w\w)\//.exec(file) ?? [];
  const [, page] = /^(?:assets\/in-)?(\w\w)\//.exec(file) ?? [];
  return words ? `words-${words}` : page ? `page-${page}` : undefined;
}

/** A pack's cache is made by a page that wants it, and filled by the service worker. */
export const PACK_CACHE = 'last-word.pack.';

/** The channel on which the service worker tells how each pack stands. */
export const PACK_NEWS = 'last-word.packs';

/** A pack, or the files that every device keeps. */
export type Part = Pack | 'app';

export interface PackNews {
  pack: Part;
  /** The share of its files that are kept. */
  kept: number;
  hasFailed?: boolean;
}
