import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { lastDateOf, type OwnSeries, phaseOn } from '../../../shared/own-series.ts';

/** That an own daily has not begun, how long it runs, or that it is over. */
export const whenOf = (series: OwnSeries, today: string): string =>
  ({
    'to-come': TEXT.beginsOn(series.start),
    running: TEXT.runs(series.start, lastDateOf(series)),
    over: TEXT.endedOn(lastDateOf(series)),
  })[phaseOn(series, today)];
