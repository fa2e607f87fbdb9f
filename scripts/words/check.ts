// Tells a language's writer all that is left to mend. It builds nothing.
import type { LanguageCode } from '../../shared/game/language.ts';
import { LEVELS, WORD_LENGTHS } from '../../shared/game/modes.ts';
import { withLevels } from './levels.ts';
import { shortfalls } from './shortfalls.ts';
import { readWordData, type WordData } from './sources.ts';

const EXAMPLES = 6;

const counts = (lists: Record<string, unknown[]>): string =>
  Object.entries(lists)
    .map(([name, list]) => `${name}: ${list.length}`)
    .join(', ');

function summary(code: LanguageCode, { answers, categories, daily }: WordData): string[] {
  const graded = withLevels(answers[WORD_LENGTHS.usual] ?? [], code);
  const pools = Object.entries(daily).map(([id, editions]) => [id, editions.at(-1)?.pool ?? []]);
  return [
    `${Object.values(answers).flat().length} answers. ${counts(answers)}`,
    `Categories. ${counts(categories)}`,
    `Dailies. ${counts(Object.fromEntries(pools))}`,
    ...LEVELS.map((level) => {
      const words = graded.filter(({ levels }) => levels?.word === level).map(({ text }) => text);
      const step = Math.ceil(words.length / EXAMPLES);
      return `Level ${level}: ${words.filter((_, at) => at % step === 0).join(', ')}`;
    }),
  ];
}

/** Whether the language is ready to be offered. */
export function checkLanguage(code: LanguageCode, folder: string): boolean {
  const data = readWordData(code, folder);
  const faults = [...data.faults, ...shortfalls(code, data)];
  for (const fault of faults) console.error(fault);
  console.log([...summary(code, data), `Faults: ${faults.length}`].join('\n'));
  return faults.length === 0;
}
