import type { JSX } from 'preact';
import { isDate } from '../../../shared/calendar.ts';
import { type BoardKind, boardKindOf } from '../../../shared/game/board.ts';
import { type Series, seriesIn, seriesWithId } from '../../../shared/series.ts';
import { DayNotice, type DayProps, useDay } from '../../game/daily/DayNotice.tsx';
import { OpenGame } from '../../game/OpenGame.tsx';
import { useTable } from '../../game/use-table.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { newSavedGame } from '../../storage/saved-game.ts';
import { settings } from '../../storage/settings.ts';
import { dailySlot } from '../../storage/slot.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useCell } from '../../ui/use-cell.ts';

export { DayOffer } from '../../game/daily/DayNotice.tsx';

const OwnDailyAt = lazy(async () => (await import('../../game/daily/OwnDaily.tsx')).OwnDailyAt);

/** A daily's only option is the difficulty. */
const HAS_OPTIONS: Record<BoardKind, boolean> = { word: true, hangman: false, boards: false };

export function DailyScreen({
  path: [id = seriesIn(wordLanguage())[0]?.id, typed],
  notFound,
}: ScreenProps & { notFound: JSX.Element }): JSX.Element {
  const series = seriesWithId(id);
  // A chat app may have stuck a full stop to the link.
  const date = typed?.slice(0, 10);
  if (date && !isDate(date)) return notFound;
  if (!series) return <OwnDailyAt id={id} date={date} notFound={notFound} />;
  if (date && date < series.start) return notFound;
  return date ? <Daily series={series} date={date} /> : <TodaysDaily series={series} />;
}

function TodaysDaily({ series }: { series: Series }): JSX.Element {
  const [date, setDate] = useDay(series);
  return <Daily key={date} series={series} date={date} moveTo={setDate} />;
}

function Daily({ series, date, moveTo }: DayProps): JSX.Element {
  useCell(settings);
  const { difficulty } = lastDeal(series.rules.mode);
  const deal = { ...series.rules, date, difficulty: series.rules.boards ? undefined : difficulty };
  const table = useTable(() => newSavedGame({ slot: dailySlot(series, date), deal }), deal);
  return (
    <>
      {moveTo && <DayNotice table={table} series={series} date={date} moveTo={moveTo} />}
      <OpenGame table={table} hasOptions={HAS_OPTIONS[boardKindOf(deal)]} />
    </>
  );
}
