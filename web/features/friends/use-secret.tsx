import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { kindNameOf, type Mode } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { checkSecret } from '../../../shared/game/secret.ts';
import type { Round } from '../../../shared/links/round.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import { explain } from '../../../shared/text/refusals.ts';
import { SecretField } from '../../game/SecretField.tsx';
import { TextField } from '../../ui/TextField.tsx';
import { FRIENDS_TEXT } from './text.ts';

export type Puzzle = Round['entries'][number];

/** The fields for a secret and its clue. `take` gives what they hold, or shows why that cannot be played. */
export function useSecret(mode: Mode): { fields: JSX.Element; take(): Puzzle | undefined } {
  const [typed, setTyped] = useState('');
  const [clue, setClue] = useState('');
  const [refused, setRefused] = useState<string>();
  const secret = checkSecret({ mode }, typed);
  const error = typed === refused && isRefusal(secret) ? explain(secret) : undefined;

  function take(): Puzzle | undefined {
    if (!isRefusal(secret)) return { secret, clue: clue.trim() || undefined };
    setRefused(typed);
    document.querySelector<HTMLElement>('.field-row input')?.focus();
    return undefined;
  }
  const fields = (
    <>
      <SecretField
        label={FRIENDS_TEXT.secret[kindNameOf({ mode })]}
        value={typed}
        error={error}
        onInput={setTyped}
      />
      <TextField label={FRIENDS_TEXT.clue} value={clue} limit={MAX_CLUE} onInput={setClue} />
    </>
  );
  return { fields, take };
}
