import type { ListEntry } from './entries.ts';
import { ENTRY_NAME } from './headings.ts';
import { most, wordsIn } from './looks.ts';

type Trait = (entry: ListEntry) => boolean;

const isPhrase: Trait = ({ text }) => wordsIn(text) > 1;
const isCapitalised: Trait = ({ text }) => /^\p{Lu}/u.test(text);
const hasSigns: Trait = ({ text }) => /[\d,;:/()"*]/.test(text);
const lacksClue: Trait = ({ clue }) => !clue;
const hasNameForClue: Trait = ({ clue = '' }) => /^\p{Lu}\S*$/u.test(clue);

/** The entries that are unlike the rest, as a title, a total or a note to parents is. They are pointed out, and kept. */
export function oddEntries(entries: readonly ListEntry[]): ListEntry[] {
  const isLong: Trait = ({ text }) => wordsIn(text) > 2;
  const isGroup: Trait = (entry) => isPhrase(entry) && isCapitalised(entry);
  const anywhere = most(entries, isPhrase) ? [] : most(entries, isCapitalised) ? [isLong] : [isLong, isGroup];
  const sole = (...traits: Trait[]): Trait[] =>
    traits.filter((has) => entries.length > 2 && entries.filter(has).length === 1);
  const atTop = sole(isPhrase, isCapitalised, lacksClue, hasNameForClue);
  const atFoot = sole(isPhrase, lacksClue);
  if (!entries.every(hasSigns)) anywhere.push(hasSigns);
  return entries.filter(
    (entry, at) =>
      [...anywhere, ...(at === 0 ? atTop : []), ...(at === entries.length - 1 ? atFoot : [])].some((has) =>
        has(entry),
      ) ||
      (at > 0 && at < 3 && ENTRY_NAME.test(entry.text) && isPhrase(entries[0] as ListEntry)),
  );
}
