import { BOARDS_TEXT } from '#text/boards.ts';
import { headingOf } from './heading.ts';

/** `headingOf` with the names of games of several boards, which the first download does without. */
export const fullHeadingOf: typeof headingOf = (board, today, words) => {
  const { boards, source } = board.rules;
  const heading = headingOf(board, today, words);
  return boards
    ? { ...heading, name: source === 'daily' ? BOARDS_TEXT.daily : BOARDS_TEXT.name(boards) }
    : heading;
};
