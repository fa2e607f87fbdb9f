import { BOARDS_TEXT } from '#text/boards.ts';
import { MODE_NAMES } from '#text/first.ts';
import { BOARD_COUNTS, boardCountOf } from '../../../shared/game/board-counts.ts';
import { LANGUAGE_CODES, type LanguageCode, languageCodeOf } from '../../../shared/game/language.ts';
import { MODES, type Mode } from '../../../shared/game/modes.ts';
import { byTime, type Summary } from '../../../shared/history/summary.ts';
import { dailiesIn, type Series } from '../../../shared/series.ts';
import { foreignName, joined } from '../../game/heading.ts';
import { seriesName } from '../../game/series-name.ts';

/** Games that have figures of their own: a series, or a mode or a number of boards in one language, without its dailies. */
export interface Group {
  /** In the address of its statistics. */
  id: string;
  /** Worked out only when read: naming a language is slow, and every page that loads this file has every group. */
  readonly name: string;
  mode: Mode;
  language: LanguageCode;
  series?: Series;
  boards?: number | undefined;
}

const groupOfSeries = (series: Series): Group => ({
  id: `daily-${series.id}`,
  get name() {
    return seriesName(series);
  },
  mode: series.rules.mode,
  boards: series.rules.boards,
  language: languageCodeOf(series.rules),
  series,
});

const groupsIn = (language: LanguageCode): Group[] => [
  ...dailiesIn({ language }).map(groupOfSeries),
  ...MODES.map((mode) => ({
    id: language === 'en' ? mode : `${mode}-${language}`,
    get name() {
      return joined([MODE_NAMES[mode], foreignName({ language })]);
    },
    mode,
    language,
  })),
  ...BOARD_COUNTS.map(
    (boards): Group => ({
      id: language === 'en' ? `boards-${boards}` : `boards-${boards}-${language}`,
      get name() {
        return joined([BOARDS_TEXT.name(boards), foreignName({ language })]);
      },
      mode: 'guess-the-word',
      boards,
      language,
    }),
  ),
];

export const GROUPS: readonly Group[] = LANGUAGE_CODES.flatMap(groupsIn);

export const isIn = ({ mode, boards, language, series }: Group, game: Summary): boolean =>
  game.series === series?.id &&
  game.mode === mode &&
  game.boards === boards &&
  languageCodeOf(game) === language;

export function groupOf(game: Summary): Group {
  const { series: id, own, mode, language, boards } = game;
  return id && own
    ? groupOfSeries({
        id,
        rules: { mode, language, boards: boardCountOf(boards ?? 1) },
        start: own.start,
        own,
      })
    : (GROUPS.find((group) => isIn(group, game)) as Group);
}

/** Every group in the words' language, then the own dailies and those of other languages that were played. */
export const groupsFor = (games: readonly Summary[], words: LanguageCode): Group[] => {
  const foreign = games.filter((game) => languageCodeOf(game) !== words);
  const own = new Map(
    games
      .filter((game) => game.own)
      .sort(byTime)
      .map((game) => [game.series, game]),
  );
  return [
    ...GROUPS.filter(({ language }) => language === words),
    ...[...own.values()].map(groupOf),
    ...GROUPS.filter((group) => foreign.some((game) => isIn(group, game))),
  ];
};
