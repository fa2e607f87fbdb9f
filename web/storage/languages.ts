import {
  type InLanguage,
  inLanguage,
  WORD_LANGUAGES,
  type WordLanguage,
} from '../../shared/game/language.ts';
import { pagePath } from '../lib/page-path.ts';
import { settings } from './settings.ts';

/** The language of the interface: `/es/` and `/embed/es/` are Spanish, and `/` English. */
export const pageLanguage = (): WordLanguage =>
  WORD_LANGUAGES.find((code) => location.pathname.includes(`/${code}/`)) ?? 'en';

/** The language of the player's dailies and random games. */
export const wordLanguage = (): WordLanguage => settings.value.words ?? pageLanguage();

export const inWordLanguage = (): InLanguage => inLanguage(wordLanguage());

/** Opens the same screen on another language's page. False if this is that page's address already. */
export function goToPageIn(code: WordLanguage): boolean {
  const isElsewhere = location.pathname !== pagePath(code);
  if (isElsewhere) location.replace(pagePath(code) + location.hash);
  return isElsewhere;
}
