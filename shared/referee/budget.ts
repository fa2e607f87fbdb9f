import { type KindName, kindNameOf, MODE_RULES, relaxedTurns } from '../game/modes.ts';
import type { Deal } from './requests.ts';

/** By length. At least two more than the coach needs, since a person does not know the list by heart. */
const EVIL_BUDGETS: Record<KindName, Record<number, number>> = {
  word: { 3: 10, 4: 8, 5: 7, 6: 7 },
  hangman: { 3: 14, 4: 14, 5: 12, 6: 9, 7: 7 },
};

/** The turns or lives that a deal gives to a secret of this length. */
export function budgetOf(deal: Deal, length: number): number {
  if (deal.boards) return relaxedTurns(length) - 1 + deal.boards;
  const usual = deal.evil ? (EVIL_BUDGETS[kindNameOf(deal)][length] ?? 6) : MODE_RULES[deal.mode].budget;
  return deal.turns ?? deal.lives ?? usual ?? length;
}
