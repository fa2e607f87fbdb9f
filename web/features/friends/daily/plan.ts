// How a list becomes the days of a daily.
import { languageOf } from '../../../../shared/game/language.ts';
import { isRefusal, type Refusal } from '../../../../shared/game/refusal.ts';
import { checkSecret } from '../../../../shared/game/secret.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import { type ListEntry, MAX_CLUE } from '../../../../shared/lists/entries.ts';
import { maskedClue } from '../../../../shared/lists/mask-clue.ts';

export interface Plan {
  /** Each has an entry for every board. */
  days: ListEntry[][];
  /** Without a refusal, it is a word that found too few others of its length for a day of several boards. */
  leftOut: { text: string; refusal?: Refusal }[];
}

/** Keeps the order, but a day of several boards waits for enough different words of one length. */
export function planOf(entries: readonly ListEntry[], rules: SetRules): Plan {
  const { fold } = languageOf(rules);
  const plan: Plan = { days: [], leftOut: [] };
  const waiting: Map<string, ListEntry>[] = [];
  for (const entry of entries) {
    const secret = checkSecret(rules, entry.text);
    if (isRefusal(secret)) plan.leftOut.push({ text: entry.text, refusal: secret });
    else if (!rules.boards) plan.days.push([entry]);
    else {
      const key = fold(secret);
      const day = waiting.find((each) => !each.has(key) && [...each.keys()][0]?.length === key.length);
      if (!day) waiting.push(new Map([[key, entry]]));
      else if (day.set(key, entry).size === rules.boards) {
        plan.days.push([...day.values()]);
        waiting.splice(waiting.indexOf(day), 1);
      }
    }
  }
  for (const day of waiting) for (const { text } of day.values()) plan.leftOut.push({ text });
  return plan;
}

/** A day as the link holds it. Several boards share the room of one clue. */
export function entryOf(day: ListEntry[], rules: SetRules, withClues: boolean): Round['entries'][number] {
  const clues = withClues ? day.flatMap((entry) => maskedClue(entry, rules) ?? []).join(' · ') : '';
  const clue = clues.length > MAX_CLUE ? `${clues.slice(0, MAX_CLUE - 1).replace(/\p{Cs}$/u, '')}…` : clues;
  return { secret: day.map(({ text }) => text).join(' '), clue: clue || undefined };
}
