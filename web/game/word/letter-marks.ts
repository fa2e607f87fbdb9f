import type { WordBoard } from '../../../shared/game/board.ts';
import { letterHintsOf } from '../../../shared/game/game.ts';
import { keyMarks, type Mark } from '../../../shared/game/marks.ts';

/** The best that is known of each letter. A hint gives a letter's place, as a right guess does. */
export function letterMarks({ guesses, moves }: WordBoard): Record<string, Mark> {
  const best = keyMarks(guesses);
  for (const { letter } of letterHintsOf(moves)) best[letter] = 'correct';
  return best;
}
