import type { JSX } from 'preact';
import { HISTORY_TEXT } from '#text/history.ts';
import { type DaysInARow, GRACE_DAYS } from '../../../shared/history/days.ts';
import { dateIn, type Series } from '../../../shared/series.ts';
import { dailyHref } from '../../lib/addresses.ts';

/** Points to a missed daily that can still save a streak. */
export function Gap({ series, gap }: { series: Series; gap: DaysInARow['gap'] }): JSX.Element | null {
  if (!gap) return null;
  const sentence = HISTORY_TEXT.gap(gap.day, dateIn(series, gap.day + GRACE_DAYS), gap.streak);
  const [before, link, after] = sentence.split(/[[\]]/);
  return (
    <p class="aside">
      {before}
      <a href={dailyHref(series, dateIn(series, gap.day))}>{link}</a>
      {after}
    </p>
  );
}
