import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { addDays, isDate } from '../../../shared/calendar.ts';
import { type BoardKind, boardKindOf } from '../../../shared/game/board.ts';
import { type Series, seriesIn, seriesWithId } from '../../../shared/series.ts';
import { OpenGame } from '../../game/OpenGame.tsx';
import { useTable } from '../../game/use-table.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { today } from '../../lib/today.ts';
import { edition } from '../../storage/database.ts';
import { draftAt } from '../../storage/draft.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { gameInSlot } from '../../storage/log.ts';
import { isInProgress, isUntouched, newSavedGame } from '../../storage/saved-game.ts';
import { settings } from '../../storage/settings.ts';
import { type Slot, slotKey } from '../../storage/slot.ts';
import type { Table } from '../../table/table.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';

export const DayOffer = lazy(async () => (await import('./DayOffer.tsx')).DayOffer);

/** A daily's only option is the difficulty. */
const HAS_OPTIONS: Record<BoardKind, boolean> = { word: true, hangman: false, boards: false };

const slotFor = ({ id }: Series, date: string): Slot => ({ of: 'daily', series: id, date });

export function DailyScreen({
  path: [id = seriesIn(wordLanguage())[0]?.id, typed],
  notFound,
}: ScreenProps & { notFound: JSX.Element }): JSX.Element {
  const series = seriesWithId(id);
  // A chat app may have stuck a full stop to the link.
  const date = typed?.slice(0, 10);
  if (!series || (date && !(isDate(date) && date >= series.start))) return notFound;
  return date ? <Daily series={series} date={date} /> : <TodaysDaily series={series} />;
}

function TodaysDaily({ series }: { series: Series }): JSX.Element {
  const [date, setDate] = useState(() => {
    const yesterday = addDays(today.value, -1);
    return draftAt({ slot: slotKey(slotFor(series, yesterday)) }) ? yesterday : today.value;
  });
  return <Daily key={date} series={series} date={date} moveTo={setDate} />;
}

interface DailyProps {
  series: Series;
  date: string;
  /** For the address that stands for today's puzzle. */
  moveTo?(date: string): void;
}

function Daily({ series, date, moveTo }: DailyProps): JSX.Element {
  useCell(settings);
  const { difficulty } = lastDeal(series.rules.mode);
  const deal = { ...series.rules, date, difficulty: series.rules.boards ? undefined : difficulty };
  const table = useTable(() => newSavedGame({ slot: slotFor(series, date), deal }), deal);
  return (
    <>
      {moveTo && <DayNotice table={table} series={series} date={date} moveTo={moveTo} />}
      <OpenGame table={table} hasOptions={HAS_OPTIONS[boardKindOf(deal)]} />
    </>
  );
}

/** Moves on to the new day by itself, but never from under a player's eyes, and offers yesterday's if unfinished. */
function DayNotice({
  table,
  series,
  date,
  moveTo,
}: Required<DailyProps> & { table: Table }): JSX.Element | null {
  const now = useCell(today);
  const saved = useCell(table.saved);
  const isLoaded = useCell(table.loaded);
  const isShut = useCell(table.isShut);
  const yesterday = addDays(date, -1);
  const { value: earlier } = useAsync(() => gameInSlot(slotFor(series, yesterday)), [useCell(edition)]);

  useLayoutEffect(() => {
    if (isLoaded && isUntouched(saved) && (isShut || !draftAt(saved))) moveTo(now);
    const resume = (): void => {
      if (!isInProgress(saved) && !draftAt(saved)) moveTo(today.value);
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
