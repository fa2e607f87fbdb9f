import type { Rules } from '../game/game.ts';
import { kindNameOf } from '../game/modes.ts';
import type { Answer } from '../words/lexicon.ts';
import { pick, type Random, shuffled } from './random.ts';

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

/** A different answer for each board, as one secret. Undefined if there are too few. */
export function drawSecrets(
  answers: readonly Answer[],
  rules: Rules,
  random: Random,
  avoid?: readonly string[],
): string | undefined {
  const boards = rules.boards ?? 1;
  const drawn = freshFirst(answers, random, avoid, boards).slice(0, boards);
  // Shuffled again, or the words that were played lately would be those of the last boards.
  return drawn.length < boards
    ? undefined
    : shuffled(
        drawn.map(({ text }) => text),
        random,
      ).join(' ');
}

/** Up to `count` answers that were not played lately, in a random order, and then those that were, the oldest first. */
export function freshFirst(
  answers: readonly Answer[],
  random: Random,
  avoid: readonly string[] = [],
  count = answers.length,
): Answer[] {
  const played = new Set(avoid);
  const fresh = answers.filter(({ text }) => !played.has(text));
  const drawn = Array.from({ length: Math.min(count, fresh.length) }, () =>
    fresh.splice(Math.floor(random() * fresh.length), 1),
  );
  const stale = answers.filter(({ text }) => played.has(text));
  return [...drawn.flat(), ...stale.sort((a, b) => avoid.indexOf(b.text) - avoid.indexOf(a.text))];
}
