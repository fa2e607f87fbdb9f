import { kindOf } from '../game/kinds.ts';
import { relaxedTurns } from '../game/modes.ts';
import { budgetOf } from '../referee/budget.ts';
import { lengthOf } from '../referee/deal.ts';
import type { Deal } from '../referee/requests.ts';
import type { Round } from './round.ts';

/** The rules that whoever sets a secret can choose. */
export type SetRules = Pick<
  Round,
  'mode' | 'language' | 'boards' | 'lives' | 'difficulty' | 'relaxed' | 'picture'
>;

/** What may be known of the game with this secret before it is dealt. */
export function dealFor(
  { mode, language, boards, lives, difficulty, relaxed }: SetRules,
  secret: string,
): Deal {
  const length = lengthOf({ language, boards }, secret);
  if (boards) return { mode, language, boards, length };
  if (!kindOf({ mode }).guessesWords) return { mode, language, lives };
  return {
    mode,
    language,
    difficulty,
    length,
    turns: relaxed ? relaxedTurns(length) : budgetOf({ mode }, length),
  };
}
