// Clues and titles have the limits of a list's, so that any list can become a round.
export const MAX_ENTRIES = 50;
/** The entries of an own daily. */
export const MAX_DAYS = 366;
/** The dates on which an own daily may start. */
export const STARTS = { min: '2000-01-01', max: '2099-12-31' } as const;
export const MAX_NAME = 30;
export const MAX_ROUND_LINK = 30_000;
/** An own daily's, which is the longest. It holds a year of words with clues of 60 Cyrillic or Greek letters. */
export const MAX_LINK = 75_000;
