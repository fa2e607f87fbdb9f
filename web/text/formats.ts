// Plurals, numbers, lists and dates, as one locale writes them.

/** By plural category: Polish has `one`, `few` and `many`, and `other` for fractions. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type DateFormat = (date: string) => string;

export interface Formats {
  /** The form that goes with a count. */
  plural(count: number, forms: Forms): string;
  /** The count and its form: "1,200 words". */
  counted(count: number, forms: Forms): string;
  numeral(count: number): string;
  /** Always with one decimal. */
  decimal(value: number): string;
  /** Of a figure from 0 to 100. */
  percent(figure: number): string;
  /** "2, 5 and 7" */
  listed(items: readonly (string | number)[]): string;
  /** "4 January". Each of these takes a date as YYYY-MM-DD. */
  dayAndMonth: DateFormat;
  monthAndYear: DateFormat;
  shortDate: DateFormat;
  weekdayAndDate: DateFormat;
  weekday: DateFormat;
  shortWeekday: DateFormat;
  /** Makes what a game's replies need, so that no key press has to. */
  prepareFormats(): void;
}

/** A page's first `Intl` object costs a frame or so, so none is made until it is needed. */
function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** `firstDay` is how the first of a month is written, since `Intl` has no "1er janvier". */
export function formatsOf(locale: string, firstDay = '1'): Formats {
  const plurals = once(() => new Intl.PluralRules(locale));
  const lists = once(() => new Intl.ListFormat(locale));
  const numbers = (options?: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = once(() => new Intl.NumberFormat(locale, options));
    return (value) => format().format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): DateFormat => {
    const format = once(() => new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' }));
    return (date) =>
      format()
        .formatToParts(new Date(date))
        .map(({ type, value }) => (type === 'day' && value === '1' ? firstDay : value))
        .join('');
  };
  const [plain, share] = [numbers(), numbers({ style: 'percent' })];
  const numeral = (count: number): string =>
    Number.isInteger(count) && count < 1000 ? `${count}` : plain(count);
  const plural = (count: number, forms: Forms): string => forms[plurals().select(count)] ?? forms.other;
  return {
    plural,
    counted: (count, forms) => `${numeral(count)} ${plural(count, forms)}`,
    numeral,
    decimal: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    percent: (figure) => share(figure / 100),
    listed: (items) => lists().format(items.map(String)),
    dayAndMonth: dates({ day: 'numeric', month: 'long' }),
    monthAndYear: dates({ month: 'long', year: 'numeric' }),
    shortDate: dates({ day: 'numeric', month: 'short', year: 'numeric' }),
    weekdayAndDate: dates({ weekday: 'long', day: 'numeric', month: 'long' }),
    weekday: dates({ weekday: 'long' }),
    shortWeekday: dates({ weekday: 'short' }),
    prepareFormats: () => void [plurals(), lists()],
  };
}
