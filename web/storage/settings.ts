import { KEYBOARD_NAMES } from '../../shared/game/keyboards.ts';
import { WORD_LANGUAGES } from '../../shared/game/language.ts';
import { PICTURES } from '../../shared/game/pictures.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { isInstalled } from '../lib/installed.ts';
import { Kept } from './kept.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;

const OFF = [false, true];
const ON = [true, false];

/** What each setting may be, with the usual value first. */
const CHOICES = {
  /** Of the interface, and of the words. Each is unset until the player chooses: see languages.ts. */
  language: [undefined, ...WORD_LANGUAGES],
  words: [undefined, ...WORD_LANGUAGES],
  theme: THEMES,
  highContrast: OFF,
  largeKeys: OFF,
  layout: KEYBOARD_NAMES,
  enterOnRight: OFF,
  picture: PICTURES,
  sound: OFF,
  vibration: OFF,
  /** Point out a typed word that contradicts the clues. */
  warnings: ON,
  /** Unset until the player chooses: see keepsPuzzles. */
  keepPuzzles: [undefined, ...ON],
  /** Whether two marks on a repeated letter have been explained. */
  knowsRepeats: OFF,
  /** Until the player turns down the offer under an ending. */
  offersInstall: ON,
  /** Likewise the offer of the browser's language. */
  offersLanguage: ON,
};

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** The last options of each mode, unchecked: see last-deal.ts. */
  deals: (Partial<Deal> | null)[];
};

/** Each setting falls back by itself, so one bad value does not cost the others. Unknown ones are kept. */
function checked(stored: unknown): Settings {
  const all: Record<string, unknown> = { ...(stored as object) };
  for (const [name, choices] of Object.entries<readonly unknown[]>(CHOICES))
    if (!choices.includes(all[name])) all[name] = choices[0];
  return { ...all, deals: Array.isArray(all.deals) ? all.deals : [] } as Settings;
}

export const settings = new Kept('last-word.settings.1', checked);

export const changeSettings = (change: Partial<Settings>): void =>
  settings.keep({ ...settings.value, ...change });

export const keepsPuzzles = (): boolean => settings.value.keepPuzzles ?? isInstalled();
