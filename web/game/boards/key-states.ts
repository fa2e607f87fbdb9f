import { BOARDS_TEXT } from '#text/boards.ts';
import { MARK_NAMES } from '#text/first.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import type { Mark } from '../../../shared/game/marks.ts';
import type { KeyState } from '../Keyboard.tsx';
import { letterMarks } from '../word/letter-marks.ts';

/** The most boards whose marks can be told apart on one key, and whose rows all stay in view. */
export const FEW = 4;

/** The marks of the board in focus or, without one, of every unsolved board. */
export function keyStatesOf(
  parts: readonly WordBoard[],
  focus: number | undefined,
): (letter: string) => KeyState | undefined {
  const best = parts.map((part, at) =>
    part.status === 'playing' && (focus ?? at) === at ? letterMarks(part) : {},
  );
  return (letter) => {
    const marks = best.map((each) => each[letter]);
    const given = marks.filter((mark) => mark !== undefined);
    const [only] = given;
    if (!only) return undefined;
    if (focus !== undefined || given.every((mark) => mark === 'absent'))
      return { look: only, name: MARK_NAMES[only] };
    return parts.length > FEW ? { look: 'used', name: BOARDS_TEXT.key.used } : split(marks);
  };
}

function split(marks: (Mark | undefined)[]): KeyState {
  const names = (['correct', 'present'] as const).flatMap((wanted) => {
    const numbers = marks.flatMap((mark, at) => (mark === wanted ? at + 1 : []));
    return numbers.length > 0 ? BOARDS_TEXT.key[wanted](numbers) : [];
  });
  // The style sheet draws a bar for each of these words.
  const bars = marks.flatMap((mark, at) => (mark ? `${mark}-${at + 1}` : []));
  return { look: `split ${bars.join(' ')}`, name: names.join(', ') };
}
