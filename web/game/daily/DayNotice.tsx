import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { addDays } from '../../../shared/calendar.ts';
import type { Series } from '../../../shared/series.ts';
import { isInSight } from '../../lib/in-sight.ts';
import { today } from '../../lib/today.ts';
import { draftAt } from '../../storage/draft.ts';
import { gameInSlot } from '../../storage/log.ts';
import { isInProgress, isUntouched } from '../../storage/saved-game.ts';
import { dailySlot, slotKey } from '../../storage/slot.ts';
import type { Table } from '../../table/table.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useCell } from '../../ui/use-cell.ts';
import { useStored } from '../use-stored.ts';

export const DayOffer = lazy(async () => (await import('./DayOffer.tsx')).DayOffer);

export interface DayProps {
  series: Series;
  date: string;
  /** For the address that stands for today's puzzle. */
  moveTo?(date: string): void;
}

/** The date that such an address shows: today's, or yesterday's if a word was left half typed at it. */
export const useDay = (series: Series): [string, (date: string) => void] =>
  useState(() => {
    const yesterday = addDays(today.value, -1);
    return draftAt({ slot: slotKey(dailySlot(series, yesterday)) }) ? yesterday : today.value;
  });

/** Moves on to the new day by itself, but never from under a player's eyes, and offers yesterday's if unfinished. */
export function DayNotice({
  table,
  series,
  date,
  moveTo,
}: Required<DayProps> & { table: Table }): JSX.Element | null {
  const now = useCell(today);
  const saved = useCell(table.saved);
  const isLoaded = useCell(table.loaded);
  const isShut = useCell(table.isShut);
  const yesterday = addDays(date, -1);
  const { value: earlier } = useStored(() => gameInSlot(dailySlot(series, yesterday)));

  useLayoutEffect(() => {
    if (isLoaded && isUntouched(saved) && (isShut || !draftAt(saved))) moveTo(now);
    const resume = (): void => {
      if (isInSight() && !isInProgress(saved) && !draftAt(saved)) moveTo(today.value);
    };
    document.addEventListener('visibilitychange', resume);
    return () => document.removeEventListener('visibilitychange', resume);
  }, [now, saved, isLoaded, isShut]);

  // After a flight to the west, the game on the screen is tomorrow's, and nothing is new.
  if (now > date) return <DayOffer playToday={() => moveTo(now)} />;
  return earlier && isInProgress(earlier) && !isInProgress(saved) ? (
    <DayOffer series={series} yesterday={yesterday} />
  ) : null;
}
