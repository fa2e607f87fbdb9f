import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { lastDateOf, type OwnSeries, ownSeriesId, phaseOn } from '../../../shared/own-series.ts';
import { OWN_SERIES, SHORT_ID, shortIdOf } from '../../../shared/results/ids.ts';
import { dailyHref } from '../../lib/addresses.ts';
import { isEmbedded } from '../../lib/embedded.ts';
import { today } from '../../lib/today.ts';
import { madeLinks } from '../../storage/made-links.ts';
import {
  joinDaily,
  type OpenedDaily,
  type OwnDaily,
  ownDailies,
  seriesOfDaily,
} from '../../storage/own-dailies.ts';
import { startOfDay } from '../../storage/own-game.ts';
import { isOwnLink } from '../../storage/own-links.ts';
import { newSavedGame } from '../../storage/saved-game.ts';
import type { Slot } from '../../storage/slot.ts';
import { explainHoldup } from '../../table/explain-holdup.ts';
import { findDaySlot } from '../../table/find.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';
import { OpenGame } from '../OpenGame.tsx';
import { dayName, seriesName } from '../series-name.ts';
import { useTable } from '../use-table.ts';
import { archiveHref } from './addresses.ts';
import { DayNotice, type DayProps, useDay } from './DayNotice.tsx';
import { NoPuzzle } from './NoPuzzle.tsx';
import { WithDaily } from './WithDaily.tsx';
import { whenOf } from './when.ts';

const ID = new RegExp(`^${OWN_SERIES}[\\w-]{${SHORT_ID}}`);

interface OwnDailyAtProps {
  id: string | undefined;
  date: string | undefined;
  notFound: JSX.Element;
}

/** The short address, which works once the device has the link. */
export function OwnDailyAt({ id: typed = '', date, notFound }: OwnDailyAtProps): JSX.Element | null {
  const [id] = ID.exec(typed) ?? [];
  if (!id) return notFound;
  return (
    <WithDaily id={id}>
      {(daily) => (date ? <Day daily={daily} date={date} /> : <Todays daily={daily} />)}
    </WithDaily>
  );
}

/** The whole link. `opened` may be left out if the device has the daily already. */
export function OwnDailyLink({ link, opened }: { link: string; opened?: OpenedDaily }): JSX.Element | null {
  const { value: daily, error } = useAsync(async () => {
    const isSetter = isOwnLink(link) || Boolean(await madeLinks.find(shortIdOf(link)));
    return joinDaily(link, opened ?? {}, isSetter);
  }, [link]);
  // An embed may have no storage, so there the link stays in the address for a reload to find.
  useLayoutEffect(() => {
    if (daily && !isEmbedded) location.replace(dailyHref(seriesOfDaily(daily)));
  }, [daily]);
  if (error) throw error;
  return daily && isEmbedded ? <Todays daily={daily} /> : null;
}

/** Whether the link is that of a daily which this device has, so that the worker need not open it. */
export const isKnownDaily = async (link: string): Promise<boolean> =>
  (await ownDailies.find(ownSeriesId(link)))?.link === link;

function Todays({ daily }: { daily: OwnDaily }): JSX.Element {
  const series = seriesOfDaily(daily);
  const [day, moveTo] = useDay(series);
  const now = useCell(today);
  // With no puzzle under the player's eyes, a new day needs no asking.
  const hasPuzzle = phaseOn(series, day) === 'running';
  useLayoutEffect(() => {
    if (!hasPuzzle) moveTo(now);
  }, [now]);
  return <Day key={day} daily={daily} date={day} moveTo={moveTo} />;
}

type OwnDayProps = Omit<DayProps, 'series'> & { daily: OwnDaily };

function Day(props: OwnDayProps): JSX.Element {
  const series = seriesOfDaily(props.daily);
  const phase = phaseOn(series, props.date);
  if (phase === 'running') return <Puzzle {...props} series={series} />;
  const now = phaseOn(series, today.value);
  return (
    <NoPuzzle title={seriesName(series)} line={whenOf(series, today.value)}>
      {now === 'to-come' && !isEmbedded && !series.own.isLeft && !ownDailies.isUnsaved(props.daily) && (
        <p class="help">{TEXT.waitsOnToday}</p>
      )}
      <WayOn series={series} />
    </NoPuzzle>
  );
}

function WayOn({ series }: { series: OwnSeries }): JSX.Element | null {
  const phase = phaseOn(series, today.value);
  const last = dailyHref(series, lastDateOf(series));
  const [href, name] = {
    'to-come': ['#/today', TEXT.toToday],
    running: [dailyHref(series), TEXT.todays],
    over: isEmbedded ? [last, TEXT.playLast] : [archiveHref(series), TEXT.openArchive],
  }[phase];
  return isEmbedded && phase === 'to-come' ? null : (
    <a class="button primary" href={href}>
      {name}
    </a>
  );
}

type PuzzleProps = OwnDayProps & { series: OwnSeries };

function Puzzle(props: PuzzleProps): JSX.Element | undefined {
  const { value: slot } = useAsync(() => findDaySlot(props.series, props.date));
  return slot && <PuzzleInSlot {...props} slot={slot} />;
}

function PuzzleInSlot({ daily, series, date, moveTo, slot }: PuzzleProps & { slot: Slot }): JSX.Element {
  const table = useTable(() => newSavedGame({ slot, ...startOfDay(daily, date) }));
  const { state } = useCell(table.saved);
  const holdup = useCell(table.holdup);
  const now = useCell(today);
  const heading = dayName(series, date, now);
  const isPassing = holdup && !['slow', 'refused', 'app'].includes(holdup.cause);
  // After the last day there is no new puzzle to announce.
  const hasNotice = moveTo && !(state && phaseOn(series, now) === 'over');
  return (
    <>
      {hasNotice && <DayNotice table={table} series={series} date={date} moveTo={moveTo} />}
      {/* Only the worker knows the day's length, so no board can be drawn ahead of it. */}
      {state ? (
        <OpenGame table={table} heading={heading} />
      ) : (
        holdup && (
          <NoPuzzle
            title={heading}
            line={`${explainHoldup(holdup, TEXT.needsConnection)} ${isPassing ? TEXT.willOpen : ''}`}
          >
            {date > now && <WayOn series={series} />}
          </NoPuzzle>
        )
      )}
    </>
  );
}
