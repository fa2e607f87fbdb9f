// Keeps the app for offline play. A new version waits until a tab tells it to take over: see ../updates.ts.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { ON_DEMAND, packOf } from '../../../lib/packs.ts';
import { fetchAndKeep } from './on-demand.ts';
import { type BuiltFile, fillCache, Packs } from './packs.ts';

declare const self: ServiceWorkerGlobalScope;

const PREVIOUS = 'last-word.previous-version';

const files = self.__WB_MANIFEST as BuiltFile[];
const packs = new Packs(files);
const precache = new PrecacheController();
const appFiles = files.filter(({ url }) => !packOf(url));
precache.addToCacheList(appFiles);

// Chat apps add tracking parameters to links.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(({ url }) => url.pathname.startsWith(`/${ON_DEMAND}/`), fetchAndKeep);
registerRoute(
  ({ url }) => url.pathname.startsWith('/assets/'),
  // From a pack, or else from the version before.
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);
registerRoute(
  ({ url }) => packOf(url.pathname.slice(1)),
  async ({ request, url }) =>
    (await packs.match(url.pathname)) ??
    // A page that is not kept opens in English when there is no connection.
    fetch(request).catch(async (error) => {
      const english = request.mode === 'navigate' && (await precache.matchPrecache('index.html'));
      return english || Promise.reject(error);
    }),
);

/** A tab that was still loading, or began a game at that very moment, goes on needing the outgoing files. */
async function setAsideOutgoingFiles(): Promise<void> {
  await caches.delete(PREVIOUS);
  const [current, previous] = await Promise.all([
    caches.open(precache.strategy.cacheName),
    caches.open(PREVIOUS),
  ]);
  const outgoing = (await current.keys()).filter(({ url }) => !precache.getCacheKeyForURL(url));
  await Promise.all(
    outgoing.map(async (file) => previous.put(file, (await current.match(file)) as Response)),
  );
  await packs.setAside(previous);
}

/** Workbox fills its cache only at installing, but a browser may empty it later and keep the service worker. */
const refillApp = (): Promise<void> =>
  fillCache(
    'app',
    precache.strategy.cacheName,
    appFiles,
    ({ url }) => precache.getCacheKeyForURL(url) as string,
  );

/** One filling at a time, so that no file is fetched twice. A failure is told on the channel, and the page asks again. */
let filling: Promise<unknown> = Promise.resolve();

// A version is installed only with every pack that the device wants, so an update never costs it offline play.
self.addEventListener('install', (event) =>
  event.waitUntil(Promise.all([precache.install(event), packs.fill()])),
);

self.addEventListener('activate', (event) => {
  event.waitUntil(
    setAsideOutgoingFiles().finally(() => Promise.all([precache.activate(event), self.clients.claim()])),
  );
});

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') self.skipWaiting();
  if (event.data?.type === 'FILL_PACKS') {
    filling = filling.then(() => Promise.allSettled([refillApp(), packs.fill()]));
    event.waitUntil(filling);
  }
});
