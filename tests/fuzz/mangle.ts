// Seeded damage to sound samples.
import fc from 'fast-check';

const SIGNS = [
  ...'"\',;|\t\n\r .:-=#*_()[]{}/\\%<>&?1ao\0\u202e\u0301\ud800\ufeffß•→🙂',
  '""',
  ', ',
  ' - ',
  '. ',
  '1. ',
  '#/',
  '%2f',
  'a ',
];

const edit = fc.record({
  at: fc.nat(),
  cut: fc.constantFrom(0, 0, 1, 5, 50, Infinity),
  put: fc.string({ unit: fc.constantFrom(...SIGNS), maxLength: 3 }),
  // A long run finds the patterns that take quadratic time.
  times: fc.constantFrom(1, 1, 1, 1, 1, 1, 2, 9, 700, 60_000),
});

export const edits = fc.array(edit, { maxLength: 4 });

export const mangled = (sample, changes) =>
  changes.reduce((text, { at, cut, put, times }) => {
    const from = at % (text.length + 1);
    return text.slice(0, from) + put.repeat(times) + text.slice(from + cut);
  }, sample);

export const textLike = (samples) =>
  fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => mangled(sample, changes));

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  1.5,
  3,
  2 ** 53,
  1e308,
  '',
  'x',
  '__proto__',
  '\uffff',
  'x'.repeat(9999),
  [],
  [null],
  {},
];

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** Well-formed JSON, with a few values swapped for odd ones or for others of its own. */
export const jsonLike = (sample) =>
  fc
    .array(fc.tuple(fc.nat(), fc.nat(), fc.option(fc.constantFrom(...ODD), { nil: 'own', freq: 3 })), {
      maxLength: 12,
    })
    .map((swaps) => {
      const copy = structuredClone(sample);
      const places = placesIn(copy);
      for (const [to, from, odd] of swaps) {
        const [[parent, key], [other, name]] = [places[to % places.length], places[from % places.length]];
        parent[key] = structuredClone(odd === 'own' ? other[name] : odd);
      }
      return JSON.stringify(copy);
    });
