import { LAYOUTS } from './alphabets.ts';
import type { Language } from './language.ts';

/** `usual` is the language's own. */
export const KEYBOARD_NAMES = ['usual', 'qwerty', 'azerty', 'qwertz', 'dvorak', 'abc'] as const;
export type KeyboardName = (typeof KEYBOARD_NAMES)[number];

export const inAlphabeticalOrder = ({ letters, code }: Language): string[] =>
  [...letters].sort((a, b) => a.localeCompare(b, code));

/** Rows of keys. A Latin layout gets a row for the letters that it lacks, and other scripts keep their own. */
export function keysOf(language: Language, name: KeyboardName): string[] {
  const { keys, letters } = language;
  if (name === 'abc') {
    const all = inAlphabeticalOrder(language).join('');
    const width = Math.ceil(all.length / 3);
    return [`${all.slice(0, width)}_`, all.slice(width, 2 * width), `+${all.slice(2 * width)}-`];
  }
  const rows = name === 'usual' || !letters.includes('a') ? keys : LAYOUTS[name];
  if (keys.some((row) => row.startsWith(rows[0] as string))) return keys;
  const lacking = [...letters].filter((letter) => !rows.join('').includes(letter)).join('');
  return lacking ? [lacking, ...rows] : rows;
}
