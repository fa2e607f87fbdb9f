import { expect, test } from 'vitest';
import { PLAY_TEXT } from '../../web/text/fr/first.ts';
import * as french from '../../web/text/fr/locale.ts';
import * as portuguese from '../../web/text/pt/locale.ts';

test.each([
  [french.dayAndMonth, '2027-01-01', '1er janvier'],
  [french.dayAndMonth, '2027-01-11', '11 janvier'],
  [french.weekdayAndDate, '2027-01-01', 'vendredi 1er janvier'],
  [french.shortDate, '2027-01-01', '1er janv. 2027'],
  [PLAY_TEXT.date, '2027-01-01', '1er janv. 2027'],
  [PLAY_TEXT.date, '2027-01-12', '12 janv. 2027'],
  [portuguese.dayAndMonth, '2027-01-01', '1º de janeiro'],
])('only the first of a month is an ordinal (%#)', (format, date, written) => {
  expect(format(date)).toBe(written);
});
