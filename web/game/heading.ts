import { type Board, byKind, difficultyOf } from '../../shared/game/board.ts';
import { MODE_RULES } from '../../shared/game/modes.ts';
import { numberIn, seriesOf } from '../../shared/series.ts';
import { MODE_NAMES } from '../../shared/text/modes.ts';
import { titled } from '../../shared/text/phrases.ts';
import { PLAY_TEXT } from './text.ts';

/** What a game is called, and what sets it apart from others of that name. A daily that is not `today`'s gives its date. */
export function headingOf(board: Board, today = board.rules.date): { name: string; detail: string } {
  const { date = '', category, evil, level } = board.rules;
  const series = seriesOf(board.rules);
  const difficulty = difficultyOf(board);
  const parts = [
    series ? PLAY_TEXT.number(numberIn(series, date)) : !category && sortOf(board),
    series && date !== today && PLAY_TEXT.date(date),
    category && titled(category),
    evil && PLAY_TEXT.evil,
    level && titled(level),
    difficulty !== 'normal' && titled(difficulty),
  ];
  const name = series?.name ?? MODE_NAMES[board.mode];
  return { name, detail: parts.filter(Boolean).join(' · ') };
}

const sortOf = (board: Board): string =>
  byKind(board, {
    word: ({ length }) => PLAY_TEXT.letters(length),
    hangman: ({ mode, rules }) =>
      rules.source === 'random' && MODE_RULES[mode].secrets === 'words'
        ? PLAY_TEXT.anyWord
        : MODE_NAMES[mode],
  });
