import { type InLanguage, languageOf } from '../game/language.ts';
import type { ListEntry } from './entries.ts';

/** An entry this long gives itself away at the start of a longer word too, as in "friends"; a longer one anywhere in it. */
const STEM = 4;

/** The clue as it is shown during play: "I ran ____ I was late." */
export function maskedClue({ text, clue }: ListEntry, list: InLanguage): string | undefined {
  const { fold } = languageOf(list);
  const wanted = fold(text).match(/\p{L}+/gu) ?? [];
  // Words are at the odd places.
  const parts = clue?.normalize('NFC').split(/([\p{L}\p{M}]+)/u) ?? [];
  const fits = (word: string, part = ''): boolean =>
    word.length > STEM
      ? fold(part).includes(word)
      : word.length === STEM
        ? fold(part).startsWith(word)
        : [word, `${word}s`].includes(fold(part));
  for (let at = 1; at < parts.length && wanted.length > 0; at += 2)
    if (
      wanted.every(
        (word, step) =>
          fits(word, parts[at + 2 * step]) && (word.length > 2 || fold(parts[at + 2 * step] ?? '') === word),
      )
    )
      parts.splice(at, 2 * wanted.length - 1, '____');
  return clue && parts.join('');
}
