import type { ListEntry } from './entries.ts';
import { ENTRY_NAME } from './headings.ts';
import { most, wordsIn } from './looks.ts';

type Trait = (entry: ListEntry) => boolean;

const isPhrase: Trait = ({ text }) => wordsIn(text) > 1;
const isLong: Trait = ({ text }) => wordsIn(text) > 2;
const isCapitalised: Trait = ({ text }) => /^\p{Lu}/u.test(text);
/** Anything but words, and the stop that ends a sentence. */
const hasSigns: Trait = ({ text }) => /[^\p{L}\p{M} '.!?¿¡-]|^[-.]|-$| -|- |\..|^\S*[.!?]$/u.test(text);
const hasSignForClue: Trait = ({ clue = '' }) => /^[^\p{N}\p{So}]$/u.test(clue);
const isAllCapitals: Trait = ({ text }) => /^\p{Lu}{2}\P{Ll}*$/u.test(text);
const lacksClue: Trait = ({ clue }) => !clue;
const hasNameForClue: Trait = ({ clue = '' }) => /^\p{Lu}\S*$/u.test(clue);

/** The entries that may be a title, a note to parents or a misreading. They are pointed out, and kept. */
export function oddEntries(entries: readonly ListEntry[]): ListEntry[] {
  const rare = (...traits: Trait[]): Trait[] => traits.filter((has) => !most(entries, has));
  const sole = (...traits: Trait[]): Trait[] =>
    traits.filter((has) => entries.length > 2 && entries.filter(has).length === 1);
  const anywhere = [hasSigns, hasSignForClue, ...rare(isCapitalised, isAllCapitals, lacksClue)];
  if (!most(entries, isPhrase)) anywhere.push(isLong);
  // A row of headings may be longer than the list below it.
  const capitals = entries.findIndex((entry) => !isCapitalised(entry));
  const headings = entries.findLastIndex(isCapitalised) < capitals ? capitals : 0;
  const atTop = [...anywhere, ...sole(isPhrase, hasNameForClue)];
  const atFoot = [...anywhere, ...sole(isPhrase)];
  return entries.filter(
    (entry, at) =>
      at < headings ||
      (at === 0 ? atTop : at === entries.length - 1 ? atFoot : anywhere).some((has) => has(entry)) ||
      (at > 0 && at < 3 && ENTRY_NAME.test(entry.text) && isPhrase(entries[0] as ListEntry)),
  );
}
