import type { Rules } from './game.ts';
import { kindOf } from './kinds.ts';
import { languageOf } from './language.ts';
import { MAX_SECRET } from './modes.ts';
import type { Refusal } from './refusal.ts';
import { tidy } from './tidy.ts';

/** Turns typed text into a secret that can be played under these rules. */
export function checkSecret(rules: Pick<Rules, 'mode' | 'language'>, typed: string): string | Refusal {
  const { fold, isLetters, lettersOf } = languageOf(rules);
  const secret = tidy(typed);
  const characters = [...secret];
  if (characters.length > MAX_SECRET) return { code: 'secret-too-long' };
  const unreachable = characters.find((each) => /[\p{L}\p{Cc}\p{Cs}]/u.test(each) && !isLetters(fold(each)));
  if (unreachable) return { code: 'unreachable-letter', character: unreachable };
  return lettersOf(secret) ? kindOf(rules).checkSecret(secret, rules) : { code: 'secret-without-letters' };
}
