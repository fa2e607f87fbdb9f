export const WORD_MODES = ['guess-the-word'] as const;
export const HANGMAN_MODES = ['classic', 'pioneers', 'lives', 'six-guesses'] as const;
/** In their order on screen. */
export const MODES = [...WORD_MODES, ...HANGMAN_MODES] as const;
/** From easiest to hardest. */
export const DIFFICULTIES = ['normal', 'hard', 'strict'] as const;
export const LEVELS = ['easy', 'medium', 'tough'] as const;

export type KindName = 'word' | 'hangman';
export type WordMode = (typeof WORD_MODES)[number];
export type HangmanMode = (typeof HANGMAN_MODES)[number];
export type Mode = (typeof MODES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Level = (typeof LEVELS)[number];

interface ModeRules {
  /** Its row in the table of kinds: see kinds.ts. */
  kind: KindName;
  /** Turns or lives, unless the player chooses. Without one, as many as the secret has letters. */
  budget?: number;
  /** Whether the player may choose the number of lives. */
  choosesLives?: boolean;
  /** Whether a right guess spends the budget too. */
  hitsCost: boolean;
  /** Where a secret comes from when none is given: the word data, the five pioneers, or a friend. */
  secrets: 'words' | 'pioneers' | 'friend';
}

export interface HangmanRules extends ModeRules {
  kind: 'hangman';
  budget: number;
  /** What more than one typed letter means. */
  longGuess: 'try' | 'all-or-nothing' | 'first-letter' | 'refused';
  /** Whether a secret may hold digits and punctuation, which are shown from the start. */
  punctuation: boolean;
  capitals: boolean;
  /** Whether the keys are the alphabet in order, with each guessed letter struck out. */
  showsAlphabet?: boolean;
}

const CLASSIC: HangmanRules = {
  kind: 'hangman',
  budget: 6,
  hitsCost: false,
  longGuess: 'try',
  punctuation: true,
  capitals: true,
  secrets: 'words',
};

export const MODE_RULES: Record<WordMode, ModeRules> & Record<HangmanMode, HangmanRules> = {
  'guess-the-word': { kind: 'word', hitsCost: true, secrets: 'words' },
  classic: CLASSIC,
  pioneers: { ...CLASSIC, longGuess: 'first-letter', secrets: 'pioneers', showsAlphabet: true },
  lives: { ...CLASSIC, budget: 5, choosesLives: true, longGuess: 'refused' },
  'six-guesses': {
    ...CLASSIC,
    hitsCost: true,
    longGuess: 'all-or-nothing',
    punctuation: false,
    capitals: false,
    secrets: 'friend',
  },
};

export const kindNameOf = ({ mode }: { mode: Mode }): KindName => MODE_RULES[mode].kind;

export const WORD_LENGTHS = { min: 3, max: 12, usual: 5 } as const;
export const MAX_LIVES = 12;
export const MAX_TURNS = 20;
export const MAX_SECRET = 80;

const RELAXED_TURNS: Record<number, number> = { 3: 9, 4: 8, 5: 6 };

export const relaxedTurns = (length: number): number => RELAXED_TURNS[length] ?? length;

/** Every whole number from `min` to `max`. */
export const range = ({ min, max }: { min: number; max: number }): number[] =>
  Array.from({ length: max - min + 1 }, (_, step) => min + step);
