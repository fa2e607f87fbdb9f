// Says every line of a catalogue, with arguments chosen by the names of the English parameters.

/** Enough to reach each of Polish's plural forms, and a thousands separator. */
const COUNTS = [0, 1, 2, 5, 22, 12_345];

const TEXTS =
  /^(letter|text|answer|coach|yours|guess|title|name|clue|definition|language|table|marks|setter|guesser|sentence|detail|safari|chrome|firefox)$/;

function sampleFor(parameter: string, count: number): unknown {
  const some = Array.from({ length: Math.min(7, count || 1) }, (_, at) => at + 1);
  if (parameter.startsWith('{'))
    return {
      letter: 'Q',
      word: 'QQ',
      character: count ? 'ж' : '\u200b',
      option: 'x',
      position: 2,
      length: 5,
      count,
    };
  if (/date$/i.test(parameter)) return '2027-01-04';
  if (/^(positions|wanted|tried|entries|scores|columns|lines|items|numbers)$/.test(parameter)) return some;
  if (/^(names|texts|replies|letters)$/.test(parameter)) return some.map((at) => `Q${at}`);
  if (parameter === 'separator') return 'comma';
  if (parameter === 'separators') return ['comma', 'dash'];
  if (parameter === 'forms') return { other: 'Q' };
  return TEXTS.test(parameter) ? 'Q' : count;
}

const parametersOf = (line: unknown): string[] =>
  (String(line).match(/^\(([^)]*)\)/)?.[1] ?? '').match(/\{[^}]*\}|\w+/g) ?? [];

export const load = (folder: string, file: string) =>
  import(`../../web/text/${folder}/${file.slice(0, -3)}.ts`);

interface Line {
  path: string;
  own: string;
  english: string;
}

export function linesOf(own, english, path = ''): Line[] {
  if (typeof english === 'function')
    return COUNTS.flatMap((count) => {
      const samples = parametersOf(english).map((name) => sampleFor(name, count));
      const said = english(...samples);
      return path === '.prepareFormats' ? [] : linesOf(own(...samples), said, `${path}(${count})`);
    });
  if (typeof english === 'object')
    return Object.keys(english).flatMap((key) => linesOf(own?.[key], english[key], `${path}.${key}`));
  return [{ path, own: String(own), english: String(english) }];
}
