import type { Rules } from '../../shared/game/game.ts';
import { type Language, languageOf } from '../../shared/game/language.ts';

/** A game's language as its keys and sentences show it: in a round with small letters, those stand for capitals. */
export function shownLanguage(rules: Pick<Rules, 'language' | 'smallLetters'>): Language {
  const language = languageOf(rules);
  return rules.smallLetters ? { ...language, capitals: language.small } : language;
}
