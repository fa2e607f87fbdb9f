import * as v from 'valibot';
import { LANGUAGE_CODES } from '../../shared/game/language.ts';

export const SAVED_LIST_VERSION = 1;

/** One of the player's lists, as it is stored and as it travels in the history's export. */
export const SavedListSchema = v.object({
  version: v.literal(SAVED_LIST_VERSION),
  /** Safe in an address. */
  id: v.pipe(
    v.string(),
    v.check((id) => /^[\w-]+$/.test(id)),
  ),
  title: v.pipe(
    v.string(),
    v.check((title) => title !== ''),
  ),
  changedAt: v.pipe(
    v.number(),
    v.check((time) => Number.isSafeInteger(time)),
  ),
  /** At least one, packed: read them with `unpackEntries` in shared/lists/entries.ts. */
  entries: v.pipe(
    v.string(),
    v.check((packed) => !/^(\t|$)/m.test(packed)),
  ),
  /** English when absent. */
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  /** Whether Guess the Word accepts only this list's words as guesses. */
  isDictionary: v.boolean(),
  /** Whether it accepts any letters, for words that no dictionary has. */
  anyLetters: v.optional(v.boolean()),
});

export type SavedList = v.InferOutput<typeof SavedListSchema>;

export function newSavedList(
  title: string,
  entries: string,
  rules: Partial<Pick<SavedList, 'language' | 'isDictionary' | 'anyLetters'>>,
): SavedList {
  const { language, isDictionary = false, anyLetters } = rules;
  const id = crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) as string;
  return {
    version: SAVED_LIST_VERSION,
    id,
    title,
    changedAt: Date.now(),
    entries,
    ...(language && { language }),
    isDictionary,
    ...(anyLetters && { anyLetters }),
  };
}
