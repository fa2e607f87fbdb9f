import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import '../ui/controls.css';
import { SECRET_TEXT } from './secret-text.ts';

interface SecretFieldProps {
  label: string;
  value: string;
  /** Why the last secret was refused. */
  error: string | undefined;
  onInput(value: string): void;
}

/** A field that hides what is typed, unless asked to show it. */
export function SecretField({ label, value, error, onInput }: SecretFieldProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          type={shown ? 'text' : 'password'}
          value={value}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-error`}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
        />
        <button type="button" class="button" onClick={() => setShown(!shown)}>
          {shown ? SECRET_TEXT.hide : SECRET_TEXT.show}
        </button>
      </div>
      <p class="error" id={`${id}-error`} role="alert">
        {error}
      </p>
    </div>
  );
}
