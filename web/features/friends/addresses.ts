// A made link is named by its short id, so that no address holds an answer.
import type { Made } from '../../storage/made-links.ts';

export const madeHref = (id: string): string => `#/made/${id}`;

export const classHref = (id: string): string => `#/class/${id}`;

/** The form of a new round, filled in from one that was made here: all its entries, or these, from 1. */
export const againHref = (id: string, entries: readonly number[] = []): string =>
  [`#/round/from/${id}`, entries.join('.')].filter(Boolean).join('/');

/** A round of one entry is played, and answered, as a challenge. */
export const resultsHref = ({ id, round }: Made): string =>
  round.entries.length > 1 ? classHref(id) : `#/table/challenge-${id}`;

/** Only a round's form gives a title. */
export const changeHref = ({ id, round }: Made): string =>
  round.title === undefined && round.entries.length === 1 ? `#/challenge/from/${id}` : againHref(id);
