const CACHE = 'last-word.on-demand';

const withoutHash = (url: string): string => url.replace(/-[\w-]{8}(?=\.\w+$)/, '');

async function keep(request: Request, response: Response): Promise<void> {
  const cache = await caches.open(CACHE);
  // A file outlives updates of the app, until another edition of it takes its place.
  for (const old of await cache.keys())
    if (withoutHash(old.url) === withoutHash(request.url)) await cache.delete(old);
  await cache.put(request, response);
}

/** Answers from the device if it has fetched this file before. With storage full, the file is only passed on. */
export async function fetchAndKeep(asked: { request: Request; event: ExtendableEvent }): Promise<Response> {
  const { request, event } = asked;
  const kept = await caches.match(request, { cacheName: CACHE });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) event.waitUntil(keep(request, response.clone()).catch(() => {}));
  return response;
}
