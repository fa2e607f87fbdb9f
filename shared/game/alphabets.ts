// What sets one language's letters apart from another's. language.ts makes the rest from this.

export interface Alphabet {
  /** Its usual keyboard, with every letter that has a key. `+` is Enter, `-` Backspace and `_` a blank. */
  keys: string[];
  /** The accented letters that fold to their plain ones. All do, unless this is given. */
  accented?: string;
  /** What else folds, and to what. One character may become two tiles. */
  folds?: Record<string, string>;
  /** Whether I and İ are the capitals of ı and i. */
  dotsCapitals?: boolean;
  /** Whether capitals go without accents. */
  plainCapitals?: boolean;
}

export const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl_', '+zxcvbnm-'],
  azerty: ['azertyuiop', 'qsdfghjklm', '+wxcvbn_-'],
  qwertz: ['qwertzuiop', 'asdfghjkl_', '+yxcvbnm-'],
  dvorak: ['+pyfgcrl-', 'aoeuidhtns', 'qjkxbmwvz_'],
};

const { qwerty, azerty } = LAYOUTS;

export const ALPHABETS = {
  en: { keys: qwerty },
  es: { keys: ['qwertyuiop', 'asdfghjklñ', '+zxcvbnm_-'], accented: 'áéíóúü' },
  fr: { keys: azerty, folds: { œ: 'oe', æ: 'ae' } },
  de: { keys: ['qwertzuiopü', 'asdfghjklöä', '+yxcvbnm_-'], folds: { ß: 'ss' } },
  pt: { keys: qwerty },
  pl: { keys: ['ąćęłńóśźż', ...qwerty], accented: '' },
  it: { keys: qwerty },
  nl: { keys: qwerty, folds: { ĳ: 'ij' } },
  sv: { keys: ['qwertyuiopå', 'asdfghjklöä', '+zxcvbnm_-'], accented: 'é' },
  tr: { keys: ['qwertyuıopğü', 'asdfghjklşi_', '+zxcvbnmöç-'], accented: 'âîû', dotsCapitals: true },
  ru: { keys: ['йцукенгшщзхъ', 'фывапролджэ_', '+ячсмитьбю-'], accented: 'ё' },
  uk: { keys: ['йцукенгшщзхї', 'фівапролджєґ', '+ячсмитьбю_-'], accented: '' },
  el: { keys: ['ερτυθιοπ', 'ασδφγηξκλ_', '+ζχψωβνμ-'], folds: { ς: 'σ' }, plainCapitals: true },
} satisfies Record<string, Alphabet>;
