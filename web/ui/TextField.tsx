import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './controls.css';
import { UI_TEXT } from '#text/common.ts';

interface TextFieldProps {
  label: string;
  value: string;
  /** The most characters. The field says when it is full, since a browser cuts pasted text in silence. */
  limit: number;
  onInput(value: string): void;
}

export function TextField({ label, value, limit, onInput }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        dir="auto"
        value={value}
        maxLength={limit}
        autocomplete="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <div aria-live="polite">{value.length >= limit && <p class="help">{UI_TEXT.full(limit)}</p>}</div>
    </div>
  );
}
