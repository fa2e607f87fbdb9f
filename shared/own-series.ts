// A daily that somebody set is a series with an end. Its pool is in its link, and not on the worker.
import { OWN_SERIES, shortIdOf } from './results/ids.ts';
import { dateIn, numberIn, type Series } from './series.ts';

export type OwnSeries = Series & { own: NonNullable<Series['own']> };

export const ownSeriesId = (link: string): string => OWN_SERIES + shortIdOf(link);

export const isOwnSeriesId = (id: string | undefined): boolean => id?.startsWith(OWN_SERIES) ?? false;

/** The number of its last puzzle, which a built-in daily never reaches. */
export const lastNumberOf = (series: Series): number => series.own?.days ?? Number.POSITIVE_INFINITY;

export const lastDateOf = (series: OwnSeries): string => dateIn(series, series.own.days);

/** Where a date lies: before the first puzzle, on one, or after the last. */
export function phaseOn(series: Series, date: string): 'to-come' | 'running' | 'over' {
  const number = numberIn(series, date);
  return number < 1 ? 'to-come' : number > lastNumberOf(series) ? 'over' : 'running';
}
