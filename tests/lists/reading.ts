import { lineOf } from '../../shared/lists/entries.ts';
import { readList } from '../../shared/lists/read.ts';

/** Each reading on offer, as `cat=a pet | dog`. */
export const readingsOf = (text, chosen = {}) =>
  readList(text, chosen).map(({ entries }) =>
    entries.map((entry) => lineOf(entry).replace('\t', '=')).join(' | '),
  );
