import { WORD_LANGUAGES, type WordLanguage } from '../../../shared/game/language.ts';
import { notice } from '../../lib/notice.ts';
import { pagePath } from '../../lib/page-path.ts';
import { changeSettings, settings } from '../../storage/settings.ts';

/** Each in its own language, for someone who may not read the page's. */
const INVITATIONS: Record<string, string> = {
  es: 'Jugar en español',
  fr: 'Jouer en français',
  de: 'Auf Deutsch spielen',
  pt: 'Jogar em português',
  pl: 'Graj po polsku',
} satisfies Record<Exclude<WordLanguage, 'en'>, string>;

/** On `/`, offers the browser's language until the player has answered. It never switches by itself. */
export function offerLanguage(): void {
  const [language] = navigator.languages.flatMap((tag) =>
    WORD_LANGUAGES.filter((code) => code === tag.split('-')[0]),
  );
  const { language: chosen, offersLanguage } = settings.value;
  if (
    !language ||
    language === 'en' ||
    chosen ||
    !offersLanguage ||
    location.pathname !== '/' ||
    notice.value
  )
    return;
  notice.value = (
    <a
      href={pagePath(language) + location.hash}
      lang={language}
      onClickCapture={() => changeSettings({ language })}
    >
      {INVITATIONS[language]}
    </a>
  );
  const stop = notice.subscribe((next) => {
    stop();
    if (next === undefined) changeSettings({ offersLanguage: false });
  });
}
