import type { JSX } from 'preact';
import { SECRET_TEXT } from '#text/game.ts';
import {
  hasWords,
  type InLanguage,
  inLanguage,
  LANGUAGE_CODES,
  languageCodeOf,
} from '../../shared/game/language.ts';
import { LanguageChoice } from '../ui/LanguageChoice.tsx';

/** The language of a secret or a list, which may be one that has an alphabet and no words. */
export function AlphabetChoice({
  value,
  onChange,
}: {
  value: InLanguage;
  onChange(chosen: InLanguage): void;
}): JSX.Element {
  return (
    <LanguageChoice
      label={SECRET_TEXT.language}
      help={hasWords(value) ? undefined : SECRET_TEXT.noWords}
      options={LANGUAGE_CODES}
      value={languageCodeOf(value)}
      onChange={(code) => onChange(inLanguage(code))}
    />
  );
}
