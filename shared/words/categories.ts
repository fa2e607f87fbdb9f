import { type InLanguage, type LanguageCode, languageCodeOf } from '../game/language.ts';
import names from './built/category-names.json';

const NAMES: Partial<Record<LanguageCode, string[]>> = names;

/** A language's Hangman categories, as named in that language. */
export const categoryNamesOf = (rules: InLanguage): string[] => NAMES[languageCodeOf(rules)] ?? [];
