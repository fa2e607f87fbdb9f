import {
  DAILY_NAMES,
  DIFFICULTY_NAMES,
  KIND_NAMES,
  LANGUAGE,
  LEVEL_NAMES,
  MODE_NAMES,
  PLAY_TEXT,
} from '#text/first.ts';
import { type Board, byKind, difficultyOf } from '../../shared/game/board.ts';
import { type InLanguage, languageCodeOf } from '../../shared/game/language.ts';
import { kindNameOf, MODE_RULES } from '../../shared/game/modes.ts';
import { numberIn, seriesOf } from '../../shared/series.ts';
import { languageName } from '../../shared/text/languages.ts';
import { titled } from '../lib/titled.ts';

interface Heading {
  name: string;
  /** What sets the game apart from others of that name. */
  detail: string;
  /** The detail as it stands under the name, led by the kind of game where the name does not tell it. */
  subtitle: string;
}

/** A daily that is not `today`'s gives its date. `words` is the language chosen for words. */
export function headingOf(board: Board, today = board.rules.date, words?: string): Heading {
  const { date = '', category, evil, level } = board.rules;
  const series = seriesOf(board.rules);
  const difficulty = difficultyOf(board);
  const parts = [
    series ? PLAY_TEXT.number(numberIn(series, date)) : !category && sortOf(board),
    series && date !== today && PLAY_TEXT.date(date),
    category && titled(category),
    evil && PLAY_TEXT.evil,
    level && LEVEL_NAMES[level],
    difficulty !== 'normal' && DIFFICULTY_NAMES[difficulty],
    foreignName(board.rules, words),
  ];
  const name = series ? DAILY_NAMES[kindNameOf(board)] : MODE_NAMES[board.mode];
  const kind = !series && KIND_NAMES[kindNameOf(board)];
  const subtitle = joined([kind, ...parts].filter((part) => part !== name));
  return { name, detail: joined(parts), subtitle };
}

/** The name of a game's language, unless that is both the interface's and the one chosen for `words`. */
export const foreignName = (rules: InLanguage, words: string = LANGUAGE): string | false =>
  (languageCodeOf(rules) !== LANGUAGE || words !== LANGUAGE) && languageName(languageCodeOf(rules));

export const joined = (parts: unknown[]): string => parts.filter(Boolean).join(' · ');

const sortOf = (board: Board): string =>
  byKind(board, {
    word: ({ length }) => PLAY_TEXT.letters(length),
    boards: ({ length }) => PLAY_TEXT.letters(length),
    hangman: ({ mode, rules }) =>
      rules.source === 'random' && MODE_RULES[mode].secrets === 'words'
        ? PLAY_TEXT.anyWord
        : MODE_NAMES[mode],
  });
