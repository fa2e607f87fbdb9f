// The tables of this tab, with the real log and referees.

import type { InLanguage } from '../../shared/game/language.ts';
import { isEmbedded } from '../lib/embedded.ts';
import { edition, inStore } from '../storage/database.ts';
import { loadReader, saveGame } from '../storage/log.ts';
import { keepsPuzzles } from '../storage/settings.ts';
import { eitherReferee } from './referee.ts';
import { Tables } from './tables.ts';

async function playedLately(rules: InLanguage): Promise<string[]> {
  // A first game does not wait for code that would find nothing.
  const isEmpty = await inStore('games', 'readonly', (log) => log.index('finished').openKeyCursor()).then(
    (first) => !first && !tables.isBehind,
    () => false,
  );
  if (isEmpty) return [];
  return import('./played-lately.ts').then((part) => part.playedLately(tables.games, rules)).catch(() => []);
}

/** No service worker serves a first visit, and a sandboxed frame may not even ask. */
const isFirstVisit = (): boolean => isEmbedded || !navigator.serviceWorker?.controller;

// A saved game is likely, and can be checked as soon as it is read.
if (!isFirstVisit()) loadReader().catch(() => {});

export const tables: Tables = new Tables({
  referee: eitherReferee({ keepsPuzzles, playedLately }),
  save: saveGame,
  // Opening a new log takes as long as dealing the daily.
  isUrgent: ({ date }) => Boolean(date) && isFirstVisit(),
});

edition.subscribe(() => tables.refresh());
addEventListener('online', () => tables.wake());
