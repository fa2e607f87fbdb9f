import type { JSX } from 'preact';
import { DAY_TEXT } from '#text/game.ts';
import type { Series } from '../../../shared/series.ts';
import { dailyHref } from '../../lib/addresses.ts';
import '../../ui/page.css';
import '../../ui/notice.css';

type Offer = { playToday(): void } | { series: Series; yesterday: string };

/** The way to another day's puzzle than the one on the screen. */
export function DayOffer(offer: Offer): JSX.Element {
  return 'playToday' in offer ? (
    <div class="notice" role="alert">
      <p>{DAY_TEXT.newDay}</p>
      <button type="button" class="button primary" onClick={offer.playToday}>
        {DAY_TEXT.playToday}
      </button>
    </div>
  ) : (
    <p class="notice">
      <a href={dailyHref(offer.series, offer.yesterday)}>{DAY_TEXT.finishYesterday}</a>
    </p>
  );
}
