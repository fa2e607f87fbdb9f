import { BOARDS_TEXT } from '#text/boards.ts';
import { MODE_NAMES } from '#text/first.ts';
import { SET_TEXT } from '#text/friends.ts';
import { foreignName, joined } from '../../../game/heading.ts';
import type { Made } from '../../../storage/made-links.ts';

/** Its game and its size. */
export const aboutMade = ({ round }: Made): string =>
  joined([
    MODE_NAMES[round.mode],
    round.boards && BOARDS_TEXT.name(round.boards),
    foreignName(round),
    round.entries.length > 1 && SET_TEXT.size(round.entries.length),
  ]);
