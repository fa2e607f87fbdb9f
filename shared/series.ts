// A series is a run of puzzles, one a day. The worker has each one's frozen pool, under its id.
import { addDays, daysBetween } from './calendar.ts';
import type { Rules } from './game/game.ts';
import { type InLanguage, type LanguageCode, languageCodeOf, WORD_LANGUAGES } from './game/language.ts';

type PuzzleRules = Pick<Rules, 'mode' | 'language' | 'boards'>;

export interface Series {
  /** Part of its addresses, of its saved games and of the seed that orders its pool, so it never changes. */
  id: string;
  /** What all its puzzles share. */
  rules: PuzzleRules;
  /** The date of No. 1. */
  start: string;
  /** Only a daily that somebody set has this: see own-series.ts. */
  own?: {
    title?: string | undefined;
    days: number;
    /** Whoever set it knows the answers, so their games do not count. */
    isSetter?: boolean;
    /** The player has taken it off Today. */
    isLeft?: boolean;
  };
}

/** The date on which the first series began. */
export const FIRST_DAILY = '2026-12-01';

export const DAILY_WORD: Series = {
  id: 'guess-the-word',
  rules: { mode: 'guess-the-word' },
  start: FIRST_DAILY,
};

/** The English series. */
const SERIES: readonly Series[] = [
  DAILY_WORD,
  { id: 'classic', rules: { mode: 'classic' }, start: FIRST_DAILY },
  { id: 'four', rules: { mode: 'guess-the-word', boards: 4 }, start: FIRST_DAILY },
];

/** The series of one board, which are those with a pool of their own. */
export const seriesIn = (language?: LanguageCode): readonly Series[] =>
  everySeriesIn(language).filter(({ rules }) => !rules.boards);

/** The series that a language has, or will have once it has words. */
export const everySeriesIn = (language: LanguageCode = 'en'): readonly Series[] =>
  language === 'en'
    ? SERIES
    : SERIES.map((series) => ({
        ...series,
        id: `${series.id}-${language}`,
        rules: { ...series.rules, language },
      }));

export const ALL_SERIES: readonly Series[] = WORD_LANGUAGES.flatMap(everySeriesIn);

/** The series that can be played in a language. */
export const dailiesIn = (rules: InLanguage): Series[] =>
  ALL_SERIES.filter((series) => languageCodeOf(series.rules) === languageCodeOf(rules));

export const seriesWithId = (id: string | undefined): Series | undefined =>
  ALL_SERIES.find((series) => series.id === id);

type Asked = PuzzleRules & { date?: string | undefined; source?: Rules['source']; link?: string | undefined };

/** The built-in series that a deal asks for, or that a game belongs to. A day of an own daily has a date too. */
export function seriesOf(game: Asked): Series | undefined {
  if (game.date === undefined || game.source === 'chosen' || game.link) return undefined;
  return ALL_SERIES.find(
    ({ rules }) =>
      rules.mode === game.mode &&
      rules.boards === game.boards &&
      languageCodeOf(rules) === languageCodeOf(game),
  );
}

export const numberIn = ({ start }: Pick<Series, 'start'>, date: string): number =>
  daysBetween(start, date) + 1;

export const dateIn = ({ start }: Series, number: number): string => addDays(start, number - 1);
