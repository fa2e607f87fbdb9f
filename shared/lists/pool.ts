// The entries of a list that a game can use, and which of them comes next.
import { kindOf } from '../game/kinds.ts';
import { type InLanguage, languageOf } from '../game/language.ts';
import { MODE_RULES, MODES, type Mode, WORD_LENGTHS } from '../game/modes.ts';
import type { Random } from '../referee/random.ts';
import { countEntries, entryIn, type ListEntry } from './entries.ts';

/** Packed entries, and their language. */
export type Words = InLanguage & { entries: string };

/** The modes that draw their secrets from words, with Hangman first because it can play every entry. */
export const LIST_MODES = MODES.filter((mode) => MODE_RULES[mode].secrets === 'words').sort(
  (a, b) => Number(kindOf({ mode: a }).guessesWords) - Number(kindOf({ mode: b }).guessesWords),
);

const wordPattern = (list: Words): string =>
  `^[${languageOf(list).letters}]{${WORD_LENGTHS.min},${WORD_LENGTHS.max}}$`;

/** A line for each entry, in the form in which guesses are compared. */
const keysIn = (list: Words): string => languageOf(list).fold(list.entries.replace(/\t.*/g, ''));

const spellingsIn = (list: Words): string => languageOf(list).small(list.entries.replace(/\t.*/g, ''));

/** The entries that Guess the Word can use. */
export const countWords = (list: Words): number =>
  keysIn(list).match(new RegExp(wordPattern(list), 'gm'))?.length ?? 0;

export const hasEntry = (list: Words, text: string): boolean =>
  `\n${keysIn(list)}\n`.includes(`\n${languageOf(list).fold(text)}\n`);

/** Whether the list has this entry, in any case. Accents tell entries apart, as they do not guesses. */
export const hasSpelling = (list: Words, text: string): boolean =>
  `\n${spellingsIn(list)}\n`.includes(`\n${languageOf(list).small(text)}\n`);

/** The entries of one length that a mode can use, folded. */
export function entriesOfLength(list: Words, rules: { mode: Mode }, length: number): string[] {
  const character = kindOf(rules).guessesWords ? `[${languageOf(list).letters}]` : '.';
  return keysIn(list).match(new RegExp(`^${character}{${length}}$`, 'gm')) ?? [];
}

/** The secrets dealt since the list was last used up. A repeat marks that moment, whatever edits came since. */
function dealtThisTime(dealt: readonly string[]): Set<string> {
  const seen = new Set<string>();
  for (const key of dealt) {
    if (seen.has(key)) seen.clear();
    seen.add(key);
  }
  return seen;
}

/** How far through the list the last of these secrets is. `inPass` says which of them count towards that. */
export function placeInList(
  list: Words,
  mode: Mode,
  dealt: readonly string[],
): { place: number; total: number; inPass(at: number): boolean } {
  const keys = dealt.map(languageOf(list).small);
  const seen = dealtThisTime(keys);
  const listed = new Set(
    spellingsIn(list)
      .split('\n')
      .filter((key) => seen.has(key)),
  );
  return {
    place: Math.max(1, listed.size),
    total: kindOf({ mode }).guessesWords ? countWords(list) : countEntries(list.entries),
    inPass: (at) => at >= keys.length - seen.size && listed.has(keys[at] as string),
  };
}

export function clueOf(list: Words, text: string): string | undefined {
  const at = `\n${list.entries}`.indexOf(`\n${text}\t`);
  return at < 0 ? undefined : entryIn(list.entries.slice(at).split('\n', 1)[0] as string).clue;
}

/** Shuffles only as far as the first line that passes, which in a long list is seldom far. */
function findAtRandom(
  lines: string[],
  random: Random,
  passes: (line: string) => boolean,
): string | undefined {
  for (let last = lines.length - 1; last >= 0; last--) {
    const at = Math.floor(random() * (last + 1));
    const line = lines[at] as string;
    if (passes(line)) return line;
    lines[at] = lines[last] as string;
    lines[last] = line;
  }
  return undefined;
}

/**
 * Draws an entry that has not been dealt since the list was last used up; `favourite`, if that is one.
 * `dealt` holds the secrets so far, oldest first. Undefined if the mode can use no entry.
 */
export function drawEntry(
  list: Words,
  mode: Mode,
  dealt: readonly string[],
  random: Random,
  favourite?: string,
): ListEntry | undefined {
  const { fold, small } = languageOf(list);
  const lines = list.entries.split('\n');
  const word = new RegExp(wordPattern(list));
  const find = (wanted: (key: string) => boolean): string | undefined =>
    findAtRandom(lines, random, (line) => {
      const key = small(entryIn(line).text);
      return wanted(key) && (!kindOf({ mode }).guessesWords || word.test(fold(key)));
    });

  const seen = dealtThisTime(dealt.map(small));
  const fresh = find((key) => !seen.has(key));
  const kept = favourite && small(favourite);
  const last = small(dealt.at(-1) ?? '');
  const line =
    (kept && !(fresh && seen.has(kept)) && find((key) => key === kept)) ||
    fresh ||
    // A new pass does not open with the entry that closed the last.
    find((key) => key !== last) ||
    find(() => true);
  return line ? entryIn(line) : undefined;
}
