import type { JSX } from 'preact';
import { EDIT_TEXT as TEXT } from '#text/lists.ts';
import type { SavedList } from '../../storage/saved-list.ts';
import { Toggle } from '../../ui/controls.tsx';

export type GuessRules = Pick<SavedList, 'isDictionary' | 'anyLetters'>;

/** What Guess the Word accepts from a list. Each of the two turns the other off. */
export function GuessOptions({
  value,
  onChange,
}: {
  value: GuessRules;
  onChange(rules: GuessRules): void;
}): JSX.Element {
  return (
    <>
      <Toggle
        {...TEXT.anyLetters}
        checked={Boolean(value.anyLetters)}
        onChange={(anyLetters) => onChange({ anyLetters, isDictionary: false })}
      />
      <Toggle
        {...TEXT.dictionary}
        checked={value.isDictionary}
        onChange={(isDictionary) => onChange({ anyLetters: false, isDictionary })}
      />
    </>
  );
}
