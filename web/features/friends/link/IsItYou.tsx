import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUND_TEXT as TEXT } from '#text/friends.ts';
import { MAX_SECRET } from '../../../../shared/game/modes.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { Form } from '../Form.tsx';

interface IsItYouProps {
  isRight(typed: string): boolean;
  onRight(): void;
  onClose(): void;
}

/** Names have no passwords, but whoever played has seen the answers. */
export function IsItYou({ isRight, onRight, onClose }: IsItYouProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState<string>();
  return (
    <Sheet title={TEXT.isItYou} onClose={onClose}>
      <Form submit={() => (isRight(typed) ? onRight() : setWrong(typed))}>
        <TextField label={TEXT.typeOne} value={typed} limit={MAX_SECRET} onInput={setTyped} />
        <p class="error" role="alert">
          {typed === wrong && TEXT.notOne}
        </p>
        <button type="submit" class="button primary">
          {TEXT.itIsMe}
        </button>
      </Form>
    </Sheet>
  );
}
