import type { JSX } from 'preact';
import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { lastDateOf, phaseOn } from '../../../../shared/own-series.ts';
import { linkPageHref } from '../../../game/daily/addresses.ts';
import { Membership } from '../../../game/daily/Membership.tsx';
import { WithDaily } from '../../../game/daily/WithDaily.tsx';
import { whenOf } from '../../../game/daily/when.ts';
import { seriesName } from '../../../game/series-name.ts';
import { challengeHref } from '../../../lib/addresses.ts';
import { today } from '../../../lib/today.ts';
import { type OwnDaily, seriesOfDaily } from '../../../storage/own-dailies.ts';
import { Page } from '../../../ui/Page.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { Calendars } from './Calendars.tsx';
import { monthsUpTo } from './months.ts';

export const OwnArchive = ({ id }: { id: string }): JSX.Element => (
  <WithDaily id={id}>{(daily) => <Archive daily={daily} />}</WithDaily>
);

function Archive({ daily }: { daily: OwnDaily }): JSX.Element {
  const now = useCell(today);
  const series = seriesOfDaily(daily);
  const months = monthsUpTo(phaseOn(series, now) === 'over' ? lastDateOf(series) : now, series.start);
  return (
    <Page title={seriesName(series)} lead={whenOf(series, now)}>
      {daily.isSetter && <p class="aside">{TEXT.notCounted}</p>}
      <Calendars dailies={[series]} months={months} embedOf={() => challengeHref(daily.link)} />
      <Membership daily={daily}>
        <a class="button" href={linkPageHref(series)}>
          {TEXT.getLink}
        </a>
      </Membership>
    </Page>
  );
}
