import {
  type InLanguage,
  inLanguage,
  WORD_LANGUAGES,
  type WordLanguage,
} from '../../shared/game/language.ts';
import { settings } from './settings.ts';

/** `/es/` is Spanish, and `/` English. */
export const pageLanguage = (): WordLanguage =>
  WORD_LANGUAGES.find((code) => location.pathname.startsWith(`/${code}/`)) ?? 'en';

/** The language of the player's dailies and random games. */
export const wordLanguage = (): WordLanguage => settings.value.words ?? pageLanguage();

export const inWordLanguage = (): InLanguage => inLanguage(wordLanguage());
