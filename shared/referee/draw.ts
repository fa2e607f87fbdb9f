import type { Rules } from '../game/game.ts';
import { kindNameOf } from '../game/modes.ts';
import type { Answer } from '../words/lexicon.ts';
import { pick, type Random } from './random.ts';

/** Those at the level that was asked for or, where there is none, all of them. */
export function atLevel(answers: readonly Answer[], rules: Rules): readonly Answer[] {
  if (!rules.level) return answers;
  const graded = answers.filter(({ levels }) => levels?.[kindNameOf(rules)] === rules.level);
  return graded.length > 0 ? graded : answers;
}

/**
 * One of the answers, and none that was played lately while there is another. `avoid` has the latest first.
 * Undefined if there are no answers.
 */
export function drawSecret(
  answers: readonly Answer[],
  rules: Rules,
  random: Random,
  avoid: readonly string[] = [],
): string | undefined {
  const texts = atLevel(answers, rules).map(({ text }) => text);
  const played = new Set(avoid);
  const fresh = texts.filter((text) => !played.has(text));
  if (fresh.length > 0) return pick(fresh, random);
  // All have been played. Always taking the oldest would let the player count on the order.
  const byAge = [...played].filter((text) => texts.includes(text));
  return pick(byAge.slice(Math.floor(byAge.length / 2)), random);
}
