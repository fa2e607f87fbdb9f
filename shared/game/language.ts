import { ALPHABETS, type Alphabet } from './alphabets.ts';

export type LanguageCode = keyof typeof ALPHABETS;

export const LANGUAGE_CODES = Object.keys(ALPHABETS) as LanguageCode[];

/** Those with word data. The others are for lists and challenges. */
export const WORD_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'pl'] as const satisfies LanguageCode[];
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

export interface Language extends Pick<Alphabet, 'keys'> {
  code: LanguageCode;
  /** The letters that have a key, by code point. Any other folds to these, or cannot be played. */
  letters: string;
  /** The form in which text is compared: lower case, with no accent that lacks a key. */
  fold(text: string): string;
  /** Whether folded text is one or more letters and nothing else. */
  isLetters(folded: string): boolean;
  /** The keys that spell a text: `Yo-Yo` gives `yoyo`. */
  lettersOf(text: string): string;
  /** A character for each tile, with case and accents kept: `Straße` gives `Strasse`. */
  tilesOf(text: string): string;
  capitals(text: string): string;
  /** Lower case, with accents kept. */
  small(text: string): string;
}

function languageWith(code: LanguageCode): Language {
  const { keys, accented, folds = {}, dotsCapitals, plainCapitals }: Alphabet = ALPHABETS[code];
  const letters = [...keys.join('').replace(/[+_-]/g, '')].sort().join('');
  const hasKey = new Uint8Array(2 ** 16);
  for (const letter of letters) hasKey[letter.charCodeAt(0)] = 1;
  const notLetters = new RegExp(`[^${letters}]`, 'g');
  // ASCII is left alone, since it needs none of Unicode's slow tables.
  const keyless = new RegExp(`[^\\0-~${letters}]`, 'g');

  const small = (text: string): string =>
    (dotsCapitals ? text.replaceAll('I', 'ı').replaceAll('İ', 'i') : text).toLowerCase();
  const foldOne = (character: string): string =>
    folds[character] ??
    ((accented?.includes(character) ?? true) ? character.normalize('NFD').replace(/\p{M}/gu, '') : character);
  // Asked dozens of times a guess, of text too short to repay a pattern's start.
  function isLetters(folded: string): boolean {
    let at = 0;
    while (at < folded.length && hasKey[folded.charCodeAt(at)]) at++;
    return at > 0 && at === folded.length;
  }
  // Most text is plain letters, and a replacement by function is slow even where nothing matches.
  const fold = (text: string): string => (isLetters(text) ? text : small(text).replace(keyless, foldOne));
  const capitals = (text: string): string =>
    (plainCapitals ? fold(text) : dotsCapitals ? text.replaceAll('i', 'İ') : text).toUpperCase();
  const spellOut = (character: string): string => {
    const tiles = folds[small(character)] ?? '';
    return tiles.length < 2 ? character : folds[character] ? tiles : capitals(tiles);
  };
  return {
    code,
    keys,
    letters,
    fold,
    isLetters,
    lettersOf: (text) => (isLetters(text) ? text : fold(text).replace(notLetters, '')),
    tilesOf: (text) => (isLetters(text) ? text : text.replace(keyless, spellOut)),
    capitals,
    small,
  };
}

/** Rules, a deal, or anything else that may name a language. */
export interface InLanguage {
  language?: LanguageCode | undefined;
}

export const languageCodeOf = ({ language = 'en' }: InLanguage): LanguageCode => language;

/** English goes unsaid, so that an English game is the same to every release. */
export const inLanguage = (code: LanguageCode): InLanguage => ({
  language: code === 'en' ? undefined : code,
});

const made: Partial<Record<LanguageCode, Language>> = {};

export function languageOf(rules: InLanguage): Language {
  const code = languageCodeOf(rules);
  made[code] ??= languageWith(code);
  return made[code];
}

export const hasWords = (rules: InLanguage): boolean =>
  (WORD_LANGUAGES as readonly string[]).includes(languageCodeOf(rules));

export const ENGLISH = languageOf({});
