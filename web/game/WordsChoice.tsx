import type { JSX } from 'preact';
import { LANGUAGE_TEXT } from '#text/languages.ts';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { wordLanguage } from '../storage/languages.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { LanguageChoice } from '../ui/LanguageChoice.tsx';
import { useCell } from '../ui/use-cell.ts';
import './words-choice.css';

/** The language of the player's dailies and random games. */
export function WordsChoice(): JSX.Element {
  useCell(settings);
  return (
    <div class="words-choice">
      <LanguageChoice
        label={LANGUAGE_TEXT.words}
        options={WORD_LANGUAGES}
        value={wordLanguage()}
        onChange={(words) => changeSettings({ words })}
      />
    </div>
  );
}
