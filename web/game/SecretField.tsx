import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { type InLanguage, inLanguage } from '../../shared/game/language.ts';
import type { Refusal } from '../../shared/game/refusal.ts';
import { languageName } from '../../shared/text/languages.ts';
import { explain } from '../table/explain-refusal.ts';
import '../ui/controls.css';
import { SECRET_TEXT } from '#text/game.ts';

interface SecretFieldProps {
  label: string;
  value: string;
  /** Why the last secret was refused. */
  refusal: Refusal | undefined;
  /** Takes up the offer of a language that has the secret's letters. */
  onLanguage(chosen: InLanguage): void;
  onInput(value: string): void;
}

/** A field that hides what is typed, unless asked to show it. */
export function SecretField({ label, value, refusal, onLanguage, onInput }: SecretFieldProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const id = useId();
  const offered = refusal?.code === 'unreachable-letter' && refusal.language;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="field-row">
        <input
          id={id}
          type={shown ? 'text' : 'password'}
          value={value}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          aria-invalid={Boolean(refusal)}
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
        {refusal && explain(refusal)}
      </p>
      {offered && (
        <button type="button" class="button" onClick={() => onLanguage(inLanguage(offered))}>
          {SECRET_TEXT.switchTo(languageName(offered))}
        </button>
      )}
    </div>
  );
}
