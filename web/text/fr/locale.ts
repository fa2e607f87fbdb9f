import { formatsOf } from '../formats.ts';

export const {
  plural,
  counted,
  numeral,
  decimal,
  percent,
  listed,
  dayAndMonth,
  monthAndYear,
  shortDate,
  weekdayAndDate,
  weekday,
  shortWeekday,
  prepareFormats,
} = formatsOf('fr', '1er');
