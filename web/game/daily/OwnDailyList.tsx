import type { JSX } from 'preact';
import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import type { OwnSeries } from '../../../shared/own-series.ts';
import { today } from '../../lib/today.ts';
import { useCell } from '../../ui/use-cell.ts';
import { joined } from '../heading.ts';
import { seriesName } from '../series-name.ts';
import { useSeries } from './use-series.ts';
import { whenOf } from './when.ts';
import './own-daily.css';

interface OwnDailyListProps {
  title: string;
  hrefOf(series: OwnSeries): string;
}

/** Every own daily that this device has, with those that are over or were left. */
export function OwnDailyList({ title, hrefOf }: OwnDailyListProps): JSX.Element | null {
  const now = useCell(today);
  const dailies = useSeries()?.filter((series): series is OwnSeries => Boolean(series.own));
  if (!dailies?.length) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="own-dailies">
        {dailies.map((series) => (
          <li key={series.id}>
            <a href={hrefOf(series)}>
              <b dir="auto">{seriesName(series)}</b>{' '}
              <span class="help">{joined([series.own.isSetter && TEXT.yours, whenOf(series, now)])}</span>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
