import { kindOf } from '../game/kinds.ts';
import { relaxedTurns } from '../game/modes.ts';
import { budgetOf } from '../referee/budget.ts';
import { lengthOf, switchesOf } from '../referee/deal.ts';
import type { Deal, Switch } from '../referee/requests.ts';
import type { Round } from './round.ts';

/** The rules that whoever sets a secret can choose. */
export type SetRules = Pick<
  Round,
  'mode' | 'language' | 'boards' | 'lives' | 'difficulty' | 'relaxed' | 'picture' | Switch
>;

/** The part of a deal that is the same for any secret. */
export function commonDeal(rules: SetRules): Deal {
  const { mode, language, boards, lives, difficulty } = rules;
  const own = boards ? { boards } : kindOf(rules).guessesWords ? { difficulty } : { lives };
  return { mode, language, ...own, ...switchesOf(rules) };
}

/** What may be known of the game with this secret before it is dealt. */
export function dealFor(rules: SetRules, secret: string): Deal {
  const deal = commonDeal(rules);
  if (!kindOf(rules).guessesWords) return deal;
  deal.length = lengthOf(rules, secret);
  if (!rules.boards) deal.turns = rules.relaxed ? relaxedTurns(deal.length) : budgetOf(deal, deal.length);
  return deal;
}
