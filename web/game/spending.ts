import { MODE_RULES, type Mode } from '../../shared/game/modes.ts';

/** What a mode's budget is spent on. */
export const spendingOf = (mode: Mode): 'guesses' | 'misses' =>
  MODE_RULES[mode].hitsCost ? 'guesses' : 'misses';
