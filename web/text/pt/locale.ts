import { formatsOf } from '../formats.ts';

const formats = formatsOf('pt-BR', '1º');

// `Intl` puts 0 in the singular, but people say "0 erros".
export const plural: typeof formats.plural = (count, forms) =>
  count ? formats.plural(count, forms) : forms.other;
export const counted: typeof formats.counted = (count, forms) =>
  `${formats.numeral(count)} ${plural(count, forms)}`;

export const {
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
} = formats;
