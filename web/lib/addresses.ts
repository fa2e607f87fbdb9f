// Addresses that more than one feature points to.
import type { Series } from '../../shared/series.ts';

/** Without a date, the address moves on to each new day by itself. */
export const dailyHref = ({ id }: Series, date?: string): string => `#/daily/${id}${date ? `/${date}` : ''}`;

export const challengeHref = (link: string): string => `#/c/${link}`;

/** The whole address, for sending, and never an embed's. It opens in the sender's language, unless the friend has chosen one. */
export const linkTo = (href: string): string =>
  `${location.origin}${location.pathname.replace(/^\/embed/, '')}${href}`;
