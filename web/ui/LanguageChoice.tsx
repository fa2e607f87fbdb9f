import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { LanguageCode } from '../../shared/game/language.ts';
import { languageName } from '../../shared/text/languages.ts';
import './controls.css';

interface LanguageChoiceProps<Code> {
  label: string;
  help?: string | undefined;
  options: readonly Code[];
  value: Code;
  onChange(code: Code): void;
}

export function LanguageChoice<Code extends LanguageCode>(props: LanguageChoiceProps<Code>): JSX.Element {
  const { label, help, options, value, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Code)}>
        {options.map((code) => (
          <option key={code} value={code} lang={code} translate={false}>
            {languageName(code)}
          </option>
        ))}
      </select>
      {help && <p class="help">{help}</p>}
    </div>
  );
}
