import type { Rules } from '../game/game.ts';
import { kindOf } from '../game/kinds.ts';
import { groupBy } from '../solver/lists.ts';

/**
 * The largest family of words that would all give one reply to the guess. Ties go to the reply that
 * reveals least, then to the family with the first word in the list.
 */
export function largestFamily(rules: Rules, guess: string, words: readonly string[]): string[] {
  const kind = kindOf(rules);
  const revealed = ([word = '']: string[]): number => kind.revealed(rules, guess, word);
  let best: string[] = [];
  for (const family of groupBy(words, kind.replyCode(rules, guess)).values()) {
    const tied = family.length === best.length;
    if (tied ? revealed(family) < revealed(best) : family.length > best.length) best = family;
  }
  return best;
}
