import { type InLanguage, type LanguageCode, languageCodeOf, languageOf } from '../game/language.ts';
import { type Grammar, type Mask, masker } from '../referee/mask-definition.ts';
import grammars from './built/grammars.json';

const GRAMMARS: Partial<Record<LanguageCode, Grammar>> = grammars;

const masks: Partial<Record<LanguageCode, Mask>> = {};

/** Masks definitions by the grammar of a game's language, as far as we know it. */
export function maskOf(rules: InLanguage): Mask {
  const code = languageCodeOf(rules);
  masks[code] ??= masker(languageOf(rules), GRAMMARS[code] ?? { stopWords: [], endings: [] });
  return masks[code];
}
