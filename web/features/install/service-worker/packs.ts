import { PACK_CACHE, PACK_NEWS, type Pack, type PackNews, type Part, packOf } from '../../../lib/packs.ts';

export interface BuiltFile {
  url: string;
  /** For a file whose name does not change with its contents. */
  revision: string | null;
}

const news = new BroadcastChannel(PACK_NEWS);

const addressOf = ({ url }: BuiltFile): string => `/${url.replace(/index\.html$/, '')}`;

const keyOf = (file: BuiltFile): string =>
  new URL(addressOf(file) + (file.revision ? `?${file.revision}` : ''), location.href).href;

/** This version's files that belong to a language, in the caches of the packs that the device wants. */
export class Packs {
  private readonly files: BuiltFile[];

  constructor(files: BuiltFile[]) {
    this.files = files.filter(({ url }) => packOf(url));
  }

  async match(path: string): Promise<Response | undefined> {
    const file = this.files.find((each) => addressOf(each) === path);
    return file && caches.match(keyOf(file));
  }

  /** Fetches what the wanted packs lack. Rejects if any is still not whole. */
  async fill(): Promise<void> {
    const filesOf = (pack: Pack): BuiltFile[] => this.files.filter(({ url }) => packOf(url) === pack);
    await Promise.all(
      (await wanted()).map((pack) => fillCache(pack, PACK_CACHE + pack, filesOf(pack), keyOf)),
    );
  }

  /** Moves the files of earlier versions to another cache. */
  async setAside(previous: Cache): Promise<void> {
    const current = new Set(this.files.map(keyOf));
    for (const pack of await wanted()) {
      const cache = await caches.open(PACK_CACHE + pack);
      for (const file of (await cache.keys()).filter(({ url }) => !current.has(url))) {
        await previous.put(file, (await cache.match(file)) as Response);
        await cache.delete(file);
      }
    }
  }
}

/** Fetches what the cache lacks of these files, and tells how it goes. */
export async function fillCache(
  pack: Part,
  cacheName: string,
  files: BuiltFile[],
  keyFor: (file: BuiltFile) => string,
): Promise<void> {
  const cache = await caches.open(cacheName);
  const has = new Set((await cache.keys()).map(({ url }) => url));
  const lacking = files.filter((file) => !has.has(keyFor(file)));
  const tell = (hasFailed = false): void =>
    news.postMessage({ pack, kept: 1 - lacking.length / files.length, hasFailed } satisfies PackNews);
  try {
    for (tell(); lacking[0]; tell()) {
      const file = lacking[0];
      const response = await fetch(addressOf(file), { cache: file.revision ? 'reload' : 'default' });
      if (!response.ok) throw new Error(`${file.url} could not be fetched.`);
      // In a private window, WebKit keeps an unseen trace of a file that it dropped, and ignores a put over that.
      await cache.delete(keyFor(file));
      await cache.put(keyFor(file), response);
      lacking.shift();
    }
  } catch (error) {
    tell(true);
    throw error;
  }
}

/** A device on which no page has asked for any, because its page is of a release without packs, plays in English. */
async function wanted(): Promise<Pack[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(PACK_CACHE));
  return names.length > 0 ? names.map((name) => name.slice(PACK_CACHE.length) as Pack) : ['words-en'];
}
