import type { JSX } from 'preact';
import { LANGUAGE } from '#text/first.ts';
import { LANGUAGE_TEXT as TEXT } from '#text/languages.ts';
import { WORD_LANGUAGES, type WordLanguage } from '../../../shared/game/language.ts';
import { goToPageIn, pageLanguage, wordLanguage } from '../../storage/languages.ts';
import { changeSettings } from '../../storage/settings.ts';
import { LanguageChoice } from '../../ui/LanguageChoice.tsx';

function speak(language: WordLanguage): void {
  // The words follow the page until they are chosen, and here they are to stay as they are.
  changeSettings({ language, words: wordLanguage() });
  goToPageIn(language);
}

export function Languages(): JSX.Element {
  return (
    <>
      <h2>{TEXT.heading}</h2>
      <LanguageChoice
        label={TEXT.interface}
        // With no connection, a page that is not kept opens in English.
        help={pageLanguage() === LANGUAGE ? undefined : TEXT.notYet}
        options={WORD_LANGUAGES}
        value={pageLanguage()}
        onChange={speak}
      />
      <LanguageChoice
        label={TEXT.words}
        help={TEXT.wordsHelp}
        options={WORD_LANGUAGES}
        value={wordLanguage()}
        onChange={(words) => changeSettings({ words })}
      />
    </>
  );
}
