// The standard that a language must reach before it is offered.
import { type LanguageCode, languageOf } from '../../shared/game/language.ts';
import { WORD_LENGTHS } from '../../shared/game/modes.ts';
import type { DailyPuzzle } from '../../shared/referee/deal.ts';
import { seriesIn } from '../../shared/series.ts';
import type { WordData } from './sources.ts';

const LEAST = { answers: 3000, ofUsualLength: 500, ofEachLength: 50, categories: 8, entries: 50, pool: 365 };
/** A longer entry does not fit a phone. */
const LONGEST_ENTRY = 40;
/** A shorter Hangman is mostly luck. */
const SHORTEST_HANGMAN_DAILY = 6;

const atLeast = (least: number, count: number, what: string): string[] =>
  count < least ? [`${what}: ${count}, and at least ${least} are needed`] : [];

export function shortfalls(code: LanguageCode, { answers, categories, daily }: WordData): string[] {
  const { lettersOf } = languageOf({ language: code });
  const full = Object.values(categories).filter((entries) => entries.length >= LEAST.entries);

  function unfitDaily({ secret, category }: DailyPuzzle): string | undefined {
    const home = category ? categories[category] : answers[WORD_LENGTHS.usual];
    if (!home?.some(({ text }) => text === secret))
      return `is not in ${category ? `categories/${category}.txt` : 'the answers'}, spelled just so`;
    const isShort = category && lettersOf(secret).length < SHORTEST_HANGMAN_DAILY;
    return isShort ? `has fewer than ${SHORTEST_HANGMAN_DAILY} letters` : undefined;
  }

  return [
    ...atLeast(LEAST.answers, Object.values(answers).flat().length, 'Answers'),
    ...Object.entries(answers).flatMap(([length, list]) => {
      const least = Number(length) === WORD_LENGTHS.usual ? LEAST.ofUsualLength : LEAST.ofEachLength;
      return atLeast(least, list.length, `Answers of ${length} letters`);
    }),
    ...atLeast(LEAST.categories, full.length, `Categories of ${LEAST.entries} entries`),
    ...Object.entries(categories).flatMap(([name, entries]) =>
      entries
        .filter(({ text }) => text.length > LONGEST_ENTRY)
        .map(({ text }) => `categories/${name}.txt: "${text}" is over ${LONGEST_ENTRY} characters`),
    ),
    ...seriesIn(code).flatMap(({ id, rules, start }) => {
      const editions = daily[id] ?? [];
      // An older edition is frozen, and may hold words that have since been removed.
      const pool = editions.at(-1)?.pool ?? [];
      const place = `daily/${rules.mode}`;
      return [
        ...(editions[0]?.start === start ? [] : [`${place}: the first edition must be ${start}.txt`]),
        ...atLeast(LEAST.pool, pool.length, `Entries in ${place}`),
        ...pool.flatMap((puzzle) => {
          const fault = unfitDaily(puzzle);
          return fault ? `${place}: "${puzzle.secret}" ${fault}` : [];
        }),
      ];
    }),
  ];
}
