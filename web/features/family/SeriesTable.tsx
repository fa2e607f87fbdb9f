import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { shortWeekday, weekdayAndDate } from '#text/locale.ts';
import { addDays } from '../../../shared/calendar.ts';
import { datesIn, periodOf, SPANS, type Span } from '../../../shared/family/period.ts';
import { standingsOf } from '../../../shared/family/standings.ts';
import { lastNumberOf, phaseOn } from '../../../shared/own-series.ts';
import { dateIn, type Series } from '../../../shared/series.ts';
import { tableHref } from '../../game/daily/addresses.ts';
import { today } from '../../lib/today.ts';
import { Choice } from '../../ui/controls.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { ShareButtons } from '../../ui/ShareButtons.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';
import { usePlace } from '../../ui/use-place.ts';
import type { Circle, Person } from './circle.ts';
import { HeadToHead } from './HeadToHead.tsx';
import { Ledger } from './read-results.ts';
import { Standings } from './Standings.tsx';
import { periodName, type Seat, tableText } from './table-text.ts';

/** One daily's table, for a week or a month. */
export function SeriesTable({ circle, series }: { circle: Circle; series: Series }): JSX.Element {
  const now = useCell(today);
  const [span, setSpan] = usePlace<Span>('span', 'week');
  const [chosen, choose] = usePlace('date', '');
  const [isSharing, setSharing] = useState(false);
  const isOver = phaseOn(series, now) === 'over';
  const latest = isOver ? dateIn(series, lastNumberOf(series)) : now;
  // No streak is broken by the days after a daily's last.
  const asOf = isOver ? addDays(latest, 1) : now;
  const wanted = periodOf(span, chosen || latest);

  // The circle is read afresh whenever anything is stored. The points do not wait for a long streak to be counted.
  const { value: table, error } = useAsync(async () => {
    const ledger = await Ledger.of(circle, series, wanted);
    const byId = new Map(circle.all.map((person) => [person.id, person]));
    const rows = standingsOf(ledger.days, wanted).map((row) => ({
      ...row,
      person: byId.get(row.player) as Person,
    }));
    return { ledger, period: wanted, rows };
  }, [circle, span, wanted.first]);
  const { ledger, period = wanted, rows = [] } = table ?? {};
  const { value: runs } = useAsync(async () => ({ period, of: await ledger?.streaks(asOf) }), [ledger, asOf]);

  const streaks = runs?.period.last === period.last ? runs.of : undefined;
  const seats: Seat[] = rows.map((row) => ({ ...row, streak: streaks?.get(row.player) }));
  const dates = datesIn(period);
  // Somebody further east may have played tomorrow's.
  const isPlayed = (date: string): boolean =>
    rows.some(({ days }) => days[dates.indexOf(date)] !== undefined);
  const isOpen = (date: string): boolean => date >= series.start && (date <= latest || isPlayed(date));
  const back = Number(wanted.first > series.start);
  const text = isSharing ? tableText(series, period, seats, isOpen) : '';

  return (
    <>
      <section class="standings" aria-label={periodName(period)} aria-busy={!streaks}>
        <Choice<Span>
          label={TEXT.span}
          options={SPANS}
          value={span}
          nameOf={(each) => TEXT.spans[each]}
          onChange={setSpan}
        />
        <Pager
          at={back}
          count={back + 1 + Number(wanted.last < latest)}
          back={TEXT.earlier}
          forward={TEXT.later}
          onChange={(to) => {
            const date = to < back ? addDays(wanted.first, -1) : addDays(wanted.last, 1);
            choose(periodOf(span, date).last < latest ? date : '');
          }}
        >
          <b aria-live="polite">{periodName(period)}</b>
        </Pager>
        {error !== undefined && <p class="error">{TEXT.blocked}</p>}
        <Standings seats={seats} period={period} isOpen={isOpen} />
        <p class="help scoring">{TEXT.scoring}</p>
        <button
          type="button"
          class="button primary"
          aria-haspopup="dialog"
          disabled={!seats.some(({ days }) => days.some((points) => points !== undefined))}
          onClick={() => setSharing(true)}
        >
          {TEXT.share}
        </button>
      </section>
      {isSharing && (
        <Sheet title={TEXT.share} onClose={() => setSharing(false)}>
          <p class="table-text" translate={false}>
            {text}
          </p>
          <ShareButtons text={text} isWaiting={!streaks} />
        </Sheet>
      )}
      {seats.length > 1 && (
        <>
          <h2>{TEXT.dayByDay}</h2>
          <ul class="table-days">
            {dates.filter(isOpen).map((date) => (
              <li key={date} style={{ gridColumn: datesIn(periodOf('week', date)).indexOf(date) + 1 }}>
                <a href={tableHref(series.id, date)} title={weekdayAndDate(date)}>
                  <small>{shortWeekday(date)}</small> {Number(date.slice(-2))}
                </a>
              </li>
            ))}
          </ul>
          <HeadToHead seats={seats} />
        </>
      )}
    </>
  );
}
