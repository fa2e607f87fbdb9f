import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT } from '#text/friends.ts';
import type { InLanguage } from '../../../shared/game/language.ts';
import { kindNameOf } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { checkSecret } from '../../../shared/game/secret.ts';
import type { Round } from '../../../shared/links/round.ts';
import type { SetRules } from '../../../shared/links/rules.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import { SecretField } from '../../game/SecretField.tsx';
import { TextField } from '../../ui/TextField.tsx';

export type Puzzle = Round['entries'][number];

/** The fields for a secret and its clue. `take` gives what they hold, or shows why that cannot be played. */
export function useSecret(
  rules: SetRules,
  onLanguage: (chosen: InLanguage) => void,
): { fields: JSX.Element; take(): Puzzle | undefined } {
  const [typed, setTyped] = useState('');
  const [clue, setClue] = useState('');
  const [refused, setRefused] = useState<string>();
  const secret = checkSecret(rules, typed);
  const refusal = typed === refused && isRefusal(secret) ? secret : undefined;

  function take(): Puzzle | undefined {
    if (!isRefusal(secret)) return { secret, clue: clue.trim() || undefined };
    setRefused(typed);
    document.querySelector<HTMLElement>('.field-row input')?.focus();
    return undefined;
  }
  const fields = (
    <>
      <SecretField
        label={FRIENDS_TEXT.secret[kindNameOf(rules)]}
        value={typed}
        refusal={refusal}
        onLanguage={onLanguage}
        onInput={setTyped}
      />
      <TextField label={FRIENDS_TEXT.clue} value={clue} limit={MAX_CLUE} onInput={setClue} />
    </>
  );
  return { fields, take };
}
