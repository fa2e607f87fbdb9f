import type { Rules } from './game.ts';
import { kindOf } from './kinds.ts';
import { type InLanguage, LANGUAGE_CODES, languageOf } from './language.ts';
import { MAX_SECRET } from './modes.ts';
import { isRefusal, type Refusal } from './refusal.ts';
import { tidy } from './tidy.ts';

/** Turns typed text into a secret that can be played under these rules. */
export function checkSecret(rules: Pick<Rules, 'mode' | 'language'>, typed: string): string | Refusal {
  const secret = tidy(typed);
  // A character is two tiles at most.
  if (secret.length > MAX_SECRET / 2 && [...languageOf(rules).tilesOf(secret)].length > MAX_SECRET)
    return { code: 'secret-too-long' };
  const character = unreachableIn(secret, rules);
  if (character) {
    const language = LANGUAGE_CODES.find((code) => !unreachableIn(secret, { language: code }));
    return { code: 'unreachable-letter', character, language };
  }
  if (!/\p{L}/u.test(secret)) return { code: 'secret-without-letters' };
  return kindOf(rules).checkSecret(secret, rules);
}

/** The same for several boards, whose words become one secret. */
export function checkSecrets(
  rules: Pick<Rules, 'mode' | 'language' | 'boards'>,
  typed: readonly string[],
): string | Refusal {
  if (typed.length !== rules.boards) return { code: 'secret-count' };
  const words = typed.map((each) => checkSecret(rules, each));
  const refusal = words.find(isRefusal);
  if (refusal) return refusal;
  const keys = (words as string[]).map(languageOf(rules).fold);
  if (new Set(keys.map(({ length }) => length)).size > 1) return { code: 'unequal-secrets' };
  return new Set(keys).size < keys.length ? { code: 'repeated-secrets' } : words.join(' ');
}

/** The first letter, or control character, that no key reaches. */
export function unreachableIn(text: string, rules: InLanguage): string | undefined {
  const { fold, isLetters } = languageOf(rules);
  if (isLetters(text) || isLetters(fold(text).replaceAll(' ', ''))) return undefined;
  return text.match(/[\p{L}\p{Cc}\p{Cs}]/gu)?.find((each) => !isLetters(each) && !isLetters(fold(each)));
}

/** The secret's tiles, spaces and signs. */
export const sizeOfSecret = (rules: InLanguage, secret: string): number =>
  languageOf(rules).tilesOf(secret).length;
