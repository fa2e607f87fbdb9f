import type { Series } from '../../../shared/series.ts';

/** One daily's calendar, with the ways to its table, its link and its embed code. */
export const archiveHref = ({ id }: Pick<Series, 'id'>): string => `#/archive/${id}`;

/** An own daily's link, for sending. */
export const linkPageHref = ({ id }: Pick<Series, 'id'>): string => `#/own-daily/${id}`;
