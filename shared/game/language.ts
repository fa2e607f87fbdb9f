export const LANGUAGE_CODES = ['en'] as const;
export const KEYBOARD_NAMES = ['qwerty', 'azerty', 'qwertz', 'dvorak', 'abc'] as const;

export type LanguageCode = (typeof LANGUAGE_CODES)[number];
export type KeyboardName = (typeof KEYBOARD_NAMES)[number];

interface Alphabet {
  /** The letters that have a key. Any other folds to one of these, or cannot be played. */
  letters: string;
  /** Rows of keys. `+` is Enter, `-` Backspace and `_` a blank; Hangman leaves those out. */
  keyboards: Record<KeyboardName, string[]>;
}

export interface Language extends Alphabet {
  /** The form in which text is compared: lower case, with no accent that lacks a key. */
  fold(text: string): string;
  /** Whether folded text is one or more letters and nothing else. */
  isLetters(folded: string): boolean;
  /** The keys that spell a text: `Yo-Yo` gives `yoyo`. */
  lettersOf(text: string): string;
  capitals(text: string): string;
}

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '');

function languageWith(alphabet: Alphabet): Language {
  const onlyLetters = new RegExp(`^[${alphabet.letters}]+$`);
  const notLetters = new RegExp(`[^${alphabet.letters}]`, 'g');
  // ASCII is left alone, since it needs none of Unicode's slow tables.
  const keyless = new RegExp(`[^\\0-~${alphabet.letters}]+`, 'g');
  const fold = (text: string): string => text.toLowerCase().replace(keyless, withoutAccents);
  const isLetters = (folded: string): boolean => onlyLetters.test(folded);
  return {
    ...alphabet,
    fold,
    isLetters,
    lettersOf: (text) => (isLetters(text) ? text : fold(text).replace(notLetters, '')),
    capitals: (text) => text.toUpperCase(),
  };
}

export const ENGLISH = languageWith({
  letters: 'abcdefghijklmnopqrstuvwxyz',
  keyboards: {
    qwerty: ['qwertyuiop', 'asdfghjkl_', '+zxcvbnm-'],
    azerty: ['azertyuiop', 'qsdfghjklm', '+wxcvbn_-'],
    qwertz: ['qwertzuiop', 'asdfghjkl_', '+yxcvbnm-'],
    dvorak: ['+pyfgcrl-', 'aoeuidhtns', 'qjkxbmwvz_'],
    abc: ['abcdefghi_', 'jklmnopqr', '+stuvwxyz-'],
  },
});

const LANGUAGES: Record<LanguageCode, Language> = { en: ENGLISH };

/** Rules, a deal, or anything else that may name a language. */
export interface InLanguage {
  language?: LanguageCode | undefined;
}

export const languageCodeOf = ({ language = 'en' }: InLanguage): LanguageCode => language;

export const languageOf = (rules: InLanguage): Language => LANGUAGES[languageCodeOf(rules)];
