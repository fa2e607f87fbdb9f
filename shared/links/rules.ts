import { kindOf } from '../game/kinds.ts';
import { relaxedTurns } from '../game/modes.ts';
import { budgetOf } from '../referee/budget.ts';
import type { Deal } from '../referee/requests.ts';
import type { Round } from './round.ts';

/** The rules that whoever sets a secret can choose. */
export type SetRules = Pick<Round, 'mode' | 'lives' | 'difficulty' | 'relaxed' | 'picture'>;

/** What may be known of the game with this secret before it is dealt. */
export function dealFor({ mode, lives, difficulty, relaxed }: SetRules, { length }: string): Deal {
  if (!kindOf({ mode }).guessesWords) return { mode, lives };
  return { mode, difficulty, length, turns: relaxed ? relaxedTurns(length) : budgetOf({ mode }, length) };
}
