import { DIFFICULTIES, LEVELS, MAX_TURNS, type Mode, range } from '../../shared/game/modes.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { inWordLanguage } from './languages.ts';
import { settings } from './settings.ts';

/** What a board can be drawn from before a referee has checked the deal. */
const HARMLESS: unknown[] = [
  true,
  false,
  ...DIFFICULTIES,
  ...LEVELS,

  ...range({ min: 1, max: MAX_TURNS }),
];

/** The options with which a random game of this mode was last started, in the player's language. */
export function lastDeal(mode: Mode): Deal {
  const deal = settings.value.deals.find((each) => each?.mode === mode);
  const { mode: _, language: __, category, ...options } = deal ?? {};
  const isSound = Object.values(options).every((value) => value === undefined || HARMLESS.includes(value));
  const { language } = inWordLanguage();
  // Each language has categories of its own.
  return {
    mode,
    language,
    ...(isSound && options),
    category: deal?.language === language ? category : undefined,
  };
}
