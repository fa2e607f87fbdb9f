import type { Dailies } from '../../shared/api.ts';
import { addDays } from '../../shared/calendar.ts';
import { FIRST_DAILY, SERIES } from '../../shared/series.ts';
import { Cell } from '../lib/cell.ts';
import { Retry } from '../lib/retry.ts';
import { dailyKey, forgetDailies, keepDailies, keptDailies } from '../storage/dailies.ts';
import { keepsPuzzles, settings } from '../storage/settings.ts';
import { askWorker } from './ask-worker.ts';
import { type Holdup, Unanswered } from './holdup.ts';
import { tables } from './this-tab.ts';

interface Keeping {
  /** The last date up to which the device has every daily. */
  upTo?: string | undefined;
  /** Why the latest attempt to get more failed. */
  failure?: Holdup | 'storage';
}

export const keeping = new Cell<Keeping>({});

const retry = new Retry(syncDailies);
let queue = Promise.resolve();

/** On a device that keeps puzzles, fetches every open daily that it lacks, until it has them. One told not to forgets them. */
export function syncDailies(): void {
  queue = queue.then(sync).then(
    () => retry.after(false),
    (error) => {
      const failure = error instanceof Unanswered ? error.holdup : 'storage';
      keeping.value = { ...keeping.value, failure };
      // With no signal at all, the connection's return is the cue. With no room, fetching again is no help.
      retry.after(failure !== 'storage' && keepsPuzzles() && navigator.onLine);
    },
  );
}

async function sync(): Promise<void> {
  if (settings.value.keepPuzzles === false) {
    keeping.value = {};
    return forgetDailies();
  }
  // A browser tab may share its storage with the installed app, so it leaves that app's dailies alone.
  if (!keepsPuzzles()) return;

  const kept = new Set((await keptDailies()).map(dailyKey));
  const isWhole = (date: string): boolean =>
    SERIES.every(({ rules }) => kept.has(dailyKey({ ...rules, date })));
  let from = FIRST_DAILY;
  while (isWhole(from)) from = addDays(from, 1);
  for (;;) {
    const upTo = from > FIRST_DAILY ? addDays(from, -1) : undefined;
    keeping.value = { ...keeping.value, upTo };
    const reply = await askWorker<Dailies>(`dailies?from=${from}`, 'dailies');
    if ('code' in reply) throw new Unanswered('server');
    keeping.value = { upTo };
    const last = reply.dailies.at(-1);
    if (!last) return;
    await keepDailies(reply.dailies);
    tables.wake();
    from = addDays(last.date, 1);
  }
}
