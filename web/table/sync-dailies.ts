import type { Dailies } from '../../shared/api.ts';
import { addDays, daysBetween, latestBegunDate } from '../../shared/calendar.ts';
import { DAYS_A_REPLY } from '../../shared/days-a-reply.ts';
import { type LanguageCode, languageCodeOf } from '../../shared/game/language.ts';
import { dailiesIn, FIRST_DAILY } from '../../shared/series.ts';
import { Cell } from '../lib/cell.ts';
import { heard, now } from '../lib/clock.ts';
import { isInSight } from '../lib/in-sight.ts';
import { Retry } from '../lib/retry.ts';
import { dailyKey, forgetDailies, keepDailies, keptDailies } from '../storage/dailies.ts';
import { wordLanguage } from '../storage/languages.ts';
import { keepsPuzzles, settings } from '../storage/settings.ts';
import { askWorker } from './ask-worker.ts';
import { type Holdup, Unanswered } from './holdup.ts';
import { tables } from './this-tab.ts';

interface Keeping {
  /** The last date up to which the device has every daily in the words' language. */
  upTo?: string | undefined;
  /** Why the latest attempt to get more failed. */
  failure?: Holdup | 'storage' | undefined;
}

export const keeping = new Cell<Keeping>({});

const retry = new Retry(syncDailies);
let queue = Promise.resolve();
/**
 * For each language, the first date that was not open, and the latest that had begun on Earth at the time. Asking
 * again is no use until another begins. A new start does ask, in case the operator has raised DAYS_AHEAD.
 */
const ends = new Map<LanguageCode, { closed: string; begun: string }>();

/** On a device that keeps puzzles, fetches every open daily that it lacks, until it has them. One told not to forgets them. */
export function syncDailies(): void {
  queue = queue.then(sync).then(
    () => retry.after(false),
    (error) => {
      const failure = error instanceof Unanswered ? error.holdup : 'storage';
      keeping.value = { ...keeping.value, failure };
      // With no signal, or out of sight, the return is the cue. With no room, fetching again is no help.
      retry.after(failure !== 'storage' && keepsPuzzles() && navigator.onLine && isInSight());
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

  const dailies = await keptDailies();
  const kept = new Set(dailies.map(dailyKey));
  const words = wordLanguage();
  await fetchLacking(words, kept, (news) => {
    keeping.value = { ...keeping.value, ...news };
  });
  // A streak in another language should not need a signal either.
  for (const language of new Set(dailies.map(languageCodeOf)))
    if (language !== words) await fetchLacking(language, kept);
}

async function fetchLacking(
  language: LanguageCode,
  kept: Set<string>,
  report?: (news: Keeping) => void,
): Promise<void> {
  const query = language === 'en' ? '' : `&language=${language}`;
  const isWhole = (date: string): boolean =>
    dailiesIn({ language }).every(({ rules }) => kept.has(dailyKey({ ...rules, date })));
  let from = FIRST_DAILY;
  while (isWhole(from)) from = addDays(from, 1);
  for (let isLast = hasEnded(language, from); ; ) {
    report?.({ upTo: from > FIRST_DAILY ? addDays(from, -1) : undefined });
    if (isLast) return report?.({ failure: undefined });
    const asked = now().getTime();
    const reply = await askWorker<Dailies>(`dailies?from=${from}${query}&boards=4`, 'dailies');
    if ('code' in reply) throw new Unanswered('server');
    report?.({ failure: undefined });
    const last = reply.dailies.at(-1);
    const next = last ? addDays(last.date, 1) : from;
    if (last) {
      await keepDailies(reply.dailies);
      tables.wake();
    }
    isLast = daysBetween(from, next) < DAYS_A_REPLY;
    from = next;
    // A device whose clock is fast must not think that it has asked about a date that had yet to begin.
    const begun = latestBegunDate(Math.min(asked, heard.value?.time ?? asked));
    if (isLast) ends.set(language, { closed: from, begun });
  }
}

function hasEnded(language: LanguageCode, from: string): boolean {
  const end = ends.get(language);
  return end?.closed === from && latestBegunDate(now().getTime()) <= end.begun;
}
