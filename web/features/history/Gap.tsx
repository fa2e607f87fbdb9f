import type { JSX } from 'preact';
import { HISTORY_TEXT } from '#text/history.ts';
import { type DaysInARow, GRACE_DAYS } from '../../../shared/history/days.ts';
import { dateIn, type Series } from '../../../shared/series.ts';
import { dailyHref } from '../../lib/addresses.ts';

/** Points to a missed daily that can still save a streak. */
export function Gap({ series, gap }: { series: Series; gap: DaysInARow['gap'] }): JSX.Element | null {
  if (!gap) return null;
  return (
    <p class="aside">
      <a href={dailyHref(series, dateIn(series, gap.day))}>{HISTORY_TEXT.gapLink(gap.day)}</a>{' '}
      {HISTORY_TEXT.gap(dateIn(series, gap.day + GRACE_DAYS), gap.streak)}
    </p>
  );
}
