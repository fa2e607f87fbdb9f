import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHARE_TEXT as TEXT } from '#text/share.ts';
import { MAX_NAME } from '../../../shared/links/limits.ts';
import { withName, withSending } from '../../storage/me.ts';
import { Toggle } from '../../ui/controls.tsx';
import { TextField } from '../../ui/TextField.tsx';
import type { Signing } from './use-signing.ts';

/** The name that goes into the link, in plain sight. One that was typed for a challenge or a class is never used. */
export function Signature({ kind, me, hasFailed, change }: Signing): JSX.Element | null {
  // The kept name is tidied, which would take away a space as it is typed.
  const [typed, setTyped] = useState<string>();
  if (!kind || !me) return null;
  return (
    <div class="signature">
      <TextField
        label={TEXT.name}
        value={typed ?? me.name.value}
        limit={MAX_NAME}
        onInput={(name) => {
          setTyped(name);
          change(withName(me, name));
        }}
      />
      {me.name.value ? (
        <Toggle
          label={TEXT.sign}
          help={kind === 'daily' ? TEXT.signDaily : TEXT.signChallenge}
          checked={me.mine.sends.value}
          onChange={(sends) => change(withSending(me, sends))}
        />
      ) : (
        <p class="help">{TEXT.nameHelp}</p>
      )}
      {hasFailed && (
        <p class="aside" role="alert">
          {TEXT.notSigned}
        </p>
      )}
    </div>
  );
}
