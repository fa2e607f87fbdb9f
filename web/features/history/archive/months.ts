// A month is known by its first date.
import { addDays } from '../../../../shared/calendar.ts';
import { FIRST_DAILY } from '../../../../shared/series.ts';

const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

const monthAfter = (month: string): string => monthOf(addDays(month, 31));

/** From the month of a daily's start to this date's. */
export function monthsUpTo(date: string, start = FIRST_DAILY): string[] {
  let month = monthOf(start);
  const months = [month];
  while (monthAfter(month) <= date) {
    month = monthAfter(month);
    months.push(month);
  }
  return months;
}

/** Rows of seven from Monday, with nothing where a day belongs to another month. */
export function weeksOf(month: string): (string | undefined)[][] {
  const weeks = [];
  const sinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  for (let monday = addDays(month, -sinceMonday); monday < monthAfter(month); monday = addDays(monday, 7)) {
    const dates = Array.from({ length: 7 }, (_, at) => addDays(monday, at));
    weeks.push(dates.map((date) => (monthOf(date) === month ? date : undefined)));
  }
  return weeks;
}
