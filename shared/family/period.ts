// The weeks and months that a table covers.
import { addDays, daysBetween } from '../calendar.ts';
import { upTo } from '../solver/lists.ts';

export const SPANS = ['week', 'month'] as const;
export type Span = (typeof SPANS)[number];

export interface Period {
  span: Span;
  first: string;
  last: string;
}

/** As `YYYY-MM`, with which all its dates begin. */
export const monthOf = (date: string): string => date.slice(0, 7);

/** A week runs from Monday in every language, so that a family's tables agree. */
export function periodOf(span: Span, date: string): Period {
  if (span === 'week') {
    const first = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
    return { span, first, last: addDays(first, 6) };
  }
  const first = `${monthOf(date)}-01`;
  return { span, first, last: addDays(`${monthOf(addDays(first, 31))}-01`, -1) };
}

export const datesIn = ({ first, last }: Period): string[] =>
  upTo(daysBetween(first, last) + 1).map((day) => addDays(first, day));
