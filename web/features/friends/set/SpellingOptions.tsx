import type { JSX } from 'preact';
import { SPELLING_TEXT as TEXT } from '#text/friends.ts';
import type { InLanguage } from '../../../../shared/game/language.ts';
import { Toggle } from '../../../ui/controls.tsx';
import { useVoice } from '../voice.ts';
import type { Spelling } from './draft.ts';
import './set.css';

interface SpellingProps {
  rules: InLanguage;
  value: Spelling;
  onChange(spelling: Spelling): void;
}

export function SpellingOptions({ rules, value, onChange }: SpellingProps): JSX.Element {
  const voice = useVoice(rules);
  const toggle = (name: keyof Spelling, help = ''): JSX.Element => (
    <Toggle
      label={TEXT[name]}
      help={help}
      checked={Boolean(value[name])}
      onChange={(isOn) => onChange({ ...value, [name]: isOn || undefined })}
    />
  );
  return (
    <fieldset class="choice spelling">
      <legend>{TEXT.title}</legend>
      {toggle('noHints')}
      {toggle('noGivingUp')}
      {toggle('smallLetters', TEXT.smallLettersHelp)}
      {/* A round from another device may have it on, and it must never be on unseen. */}
      {voice || value.sayAloud ? toggle('sayAloud', TEXT.sayAloudHelp) : <p class="help">{TEXT.noVoice}</p>}
    </fieldset>
  );
}
