// Keeps the app for offline play. A new version waits until a tab tells it to take over: see ../updates.ts.
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const PREVIOUS = 'last-word.previous-version';

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

// Chat apps add tracking parameters to links.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ url }) => url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request, { cacheName: PREVIOUS })) ?? fetch(request),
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
}

self.addEventListener('install', precache.install);

self.addEventListener('activate', (event) => {
  event.waitUntil(
    setAsideOutgoingFiles().finally(() => Promise.all([precache.activate(event), self.clients.claim()])),
  );
});

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') self.skipWaiting();
});
