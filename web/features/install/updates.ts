// A tab that is in use holds a shared lock. A new version takes over only when no tab holds it, and then
// each tab reloads. Locks need no answer from a frozen tab, and end with a tab that is closed or crashes.
import { Workbox } from 'workbox-window';
import type { Cell } from '../../lib/cell.ts';
import { watchRest } from './at-rest.ts';

/** Release 1.0.0 has it without the number, by which storage/database.ts knows its tabs. */
const IN_USE = 'last-word.in-use.2';
const LOOK_EVERY_MS = 3_600_000;
const QUIET_MS = 500;

export async function keepUpToDate(): Promise<void> {
  const atRest = watchRest();
  const workbox = new Workbox('/sw.js');
  let isOutdated = false;

  async function moveOn(): Promise<void> {
    if (!atRest.value) return;
    if (isOutdated) return location.reload();
    if (!(await navigator.serviceWorker.ready).waiting) return;
    await untilQuiet();
    await navigator.locks.request(IN_USE, { ifAvailable: true }, (lock) => {
      if (lock && atRest.value) workbox.messageSkipWaiting();
    });
  }

  lockWhileInUse(atRest, moveOn);
  const registration = await workbox.register();
  if (!registration) return;

  // Workbox's own events stop after the first update that a long-lived tab finds.
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', moveOn);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();

  // The first service worker to arrive holds the version that this page already runs.
  let hadWorker = Boolean(registration.active);
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    isOutdated = hadWorker;
    hadWorker = true;
    moveOn();
  });

  const look = (): void => {
    moveOn();
    if (!document.hidden) registration.update().catch(() => {});
  };
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener('visibilitychange', look);
  addEventListener('online', look);
  // The tab that stood in the way may just have been closed.
  addEventListener('focus', moveOn);
  moveOn();
}

/** In Chromium, a request made while the old service worker is stopping puts the change off for minutes. */
function untilQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: number | undefined;
    const requests = new PerformanceObserver(restart);
    function restart(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => resolve(requests.disconnect()), QUIET_MS);
    }
    requests.observe({ type: 'resource' });
    restart();
  });
}

function lockWhileInUse(atRest: Cell<boolean>, released: () => void): void {
  let release = (): void => {};
  const follow = (): void => {
    release();
    if (atRest.value) return;
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks.request(IN_USE, { mode: 'shared' }, () => held).then(released);
  };
  atRest.subscribe(follow);
  follow();
}
