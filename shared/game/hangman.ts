import type { HangmanBoard, Progress } from './board.ts';
import { type Game, guessesOf, letterHintsOf, type Move, type Rules } from './game.ts';
import { type Language, languageOf } from './language.ts';
import { type HangmanRules, MODE_RULES } from './modes.ts';

/** Stands for a hidden letter in a mask. */
export const BLANK = '_';

const rowOf = ({ mode }: Rules): HangmanRules => MODE_RULES[mode] as HangmanRules;

export function hangmanProgress({ rules, secret, moves }: Game): Progress<HangmanBoard> {
  const { hitsCost, longGuess } = rowOf(rules);
  const language = languageOf(rules);
  const key = tryKey(rules, secret);
  const guesses = guessesOf(moves).map((text) => ({ text, positions: positionsOf(rules, text, key) }));
  const tries = guesses.filter(({ text }) => text.length > 1);
  const shown = tries.some(isHit) ? language.letters : usedLetters(moves);
  const mask = drawGuess(secret, shown, language);
  const lostAtOnce = longGuess === 'all-or-nothing' && !tries.every(isHit);
  const spent = lostAtOnce ? rules.budget : guesses.filter((guess) => hitsCost || !isHit(guess)).length;
  return [{ mode: rules.mode, mask: inCase(rules, mask, secret), guesses }, !mask.includes(BLANK), spent];
}

/** In the case that the game shows. Small letters keep a name's capital, unless the whole was typed in capitals. */
export function inCase(rules: Rules, text: string, whole = text): string {
  const { capitals, small } = languageOf(rules);
  if (rules.smallLetters) return /\p{Ll}/u.test(whole) ? text : small(text);
  return rowOf(rules).capitals ? capitals(text) : text;
}

export const isHit = ({ positions }: { positions: readonly number[] }): boolean => positions.length > 0;

/** The places that a guess fills, counting letters only, from 1. A right try at the whole fills them all. */
export function positionsOf(rules: Rules, guess: string, secret: string): number[] {
  const letters = languageOf(rules).lettersOf(secret);
  if (guess.length > 1)
    return tryKey(rules, guess) === tryKey(rules, secret) ? [...letters].map((_, at) => at + 1) : [];
  const positions: number[] = [];
  for (let at = letters.indexOf(guess); at >= 0; at = letters.indexOf(guess, at + 1)) positions.push(at + 1);
  return positions;
}

/** The form in which tries at the whole answer are compared. Where punctuation may appear, only letters count. */
export const tryKey = (rules: Rules, text: string): string =>
  languageOf(rules)[rowOf(rules).punctuation ? 'lettersOf' : 'fold'](text);

/** Every single letter that was guessed or given as a hint. */
export function usedLetters(moves: readonly Move[]): string {
  let used = '';
  for (const text of guessesOf(moves)) if (text.length === 1) used += text;
  for (const { letter } of letterHintsOf(moves)) used += letter;
  return used;
}

/** The secret with a blank for each letter that is not among those shown. */
export function drawGuess(secret: string, shown: string, { fold, isLetters, tilesOf }: Language): string {
  let mask = '';
  for (const character of tilesOf(secret)) {
    const key = fold(character);
    if (isLetters(key) && !shown.includes(key)) mask += BLANK;
    // A secret's own underscore is widened, so that it cannot pass for a blank.
    else mask += character === BLANK ? '＿' : character;
  }
  return mask;
}
