// Dates are `YYYY-MM-DD` text. Arithmetic is done in UTC, where every day has the same length.

const DAY_MS = 86_400_000;
const EARLIEST_ZONE_MS = 14 * 3_600_000;
const LATEST_ZONE_MS = -12 * 3_600_000;

const utcDate = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDate(time) === text;
}

export const addDays = (date: string, days: number): string => utcDate(Date.parse(date) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The date on the player's own calendar. */
export const localDate = (now: Date): string =>
  utcDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const nextLocalMidnight = (now: Date): Date =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);

/** The latest date that has begun somewhere on Earth. */
export const latestBegunDate = (now: number): string => utcDate(now + EARLIEST_ZONE_MS);

/** Whether it is this date somewhere on Earth. */
export const isDateSomewhere = (date: string, now: number): boolean =>
  date >= utcDate(now + LATEST_ZONE_MS) && date <= latestBegunDate(now);
