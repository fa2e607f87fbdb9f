import { prepareFormats } from '#text/locale.ts';
import { offerHistory } from '../features/install/offer-history.tsx';
import { keepUpToDate } from '../features/install/updates.ts';
import { DayOffer } from '../features/play/DailyScreen.tsx';
import { offerLanguage } from '../features/settings/offer-language.tsx';
import { startFeedback } from '../game/feedback.ts';
import { preloadGameParts } from '../game/OpenGame.tsx';
import { heard, hearTime } from '../lib/clock.ts';
import { isInSight } from '../lib/in-sight.ts';
import { isInstalled, STANDALONE } from '../lib/installed.ts';
import { canKeep, fillPacks, keepPack, keepWords } from '../lib/keep-packs.ts';
import { today } from '../lib/today.ts';
import { inWordLanguage, pageLanguage } from '../storage/languages.ts';
import { loadReader } from '../storage/log.ts';
import { mendDates } from '../storage/mend-dates.ts';
import { settings } from '../storage/settings.ts';
import { syncDailies } from '../table/sync-dailies.ts';
import { tables } from '../table/this-tab.ts';
import { sendWaitingMoves } from '../table/waiting.ts';
import { Ending, Notice } from './parts.ts';
import '../game/finish.css';

/** Each of these is tried again at its next cue, and a game says so itself if storage is blocked. */
const ignore = (): void => {};

/** The languages are named first, so that the service worker installs with them. */
async function keepOffline(): Promise<void> {
  const keepChosen = (): Promise<void> => keepWords(inWordLanguage());
  await keepChosen();
  if (pageLanguage() !== 'en') await keepPack(`page-${pageLanguage()}`);
  settings.subscribe(keepChosen);
  addEventListener('online', fillPacks);
  await keepUpToDate();
}

/** All that can wait until the player is able to type. */
export function startBackgroundWork(): void {
  for (const part of [Ending, Notice, DayOffer]) part.preload();
  loadReader().catch(ignore);
  preloadGameParts();
  startFeedback();
  prepareFormats();
  // A browser may refuse a service worker. The game then needs a connection, and that is all.
  if (canKeep()) keepOffline().catch(ignore);
  offerLanguage();
  if (isInstalled()) offerHistory().catch(ignore);

  const catchUp = (): void => {
    sendWaitingMoves().catch(ignore);
    tables.wake();
    syncDailies();
  };
  catchUp();
  addEventListener('online', catchUp);
  // Tomorrow's daily opens in the course of today, and an installed app is resumed, not loaded.
  // Not on the way out: WebKit freezes a page that is left with its transaction open, and the next visit waits for it.
  document.addEventListener('visibilitychange', () => isInSight() && catchUp());
  today.subscribe(catchUp);
  // On a desktop, installing moves this very page into the app's window.
  matchMedia(STANDALONE).addEventListener('change', syncDailies);
  settings.subscribe(syncDailies);

  // A screen that asks the worker nothing hears the time from a file, which costs no request of the day's quota.
  if (!heard.value)
    fetch('/icon.svg', { method: 'HEAD', cache: 'no-store' }).then(
      ({ ok, headers }) => ok && hearTime(Date.parse(headers.get('date') ?? '')),
      ignore,
    );
  const mend = (): void => {
    if (heard.value?.offset !== 0) return;
    stopListening();
    mendDates(heard.value.time).catch(ignore);
  };
  const stopListening = heard.subscribe(mend);
  mend();
}
