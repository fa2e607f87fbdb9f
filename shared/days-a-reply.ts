/** The most days that `GET /api/dailies` lists, to stay within the CPU limit. A reply with fewer is the last. */
export const DAYS_A_REPLY = 60;
