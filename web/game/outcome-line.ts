import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { RESULT_TEXT as TEXT } from '#text/share.ts';
import { type KindName, kindNameOf, MODE_RULES } from '../../shared/game/modes.ts';
import type { Result } from '../../shared/results/result.ts';
import { joined } from './heading.ts';

export type Told = Pick<Result, 'mode' | 'boards' | 'budget' | 'outcome' | 'spent' | 'solved' | 'hints'>;

const WON: Record<KindName, (told: Told) => string> = {
  word: ({ spent, budget }) => TEXT.wonIn(spent, budget),
  hangman: ({ mode, spent, budget }) =>
    (MODE_RULES[mode].hitsCost ? TEXT.wonWithGuesses : TEXT.wonWithLives)(budget - spent),
};

/** How a game went, without a letter of it. */
export function outcomeLine(told: Told): string {
  const { outcome, boards, solved = 0, hints } = told;
  const loss = [
    outcome === 'lost' ? TEXT.lost : TEXT.gaveUp,
    boards && BOARDS_ELSEWHERE.found(solved, boards),
  ];
  return joined([outcome === 'won' ? WON[kindNameOf(told)](told) : joined(loss), hints && TEXT.hints(hints)]);
}
