import type { Series } from '../../../shared/series.ts';

/** One daily's calendar, with the ways to its table, its link and its embed code. */
export const archiveHref = ({ id }: Pick<Series, 'id'>): string => `#/archive/${id}`;

/** An own daily's link, for sending. */
export const linkPageHref = ({ id }: Pick<Series, 'id'>): string => `#/own-daily/${id}`;

/** A daily's family table or one day of it, or the results of a challenge. */
export const tableHref = (topic: string, date?: string): string =>
  `#/table/${topic}${date ? `/${date}` : ''}`;
