import { type InLanguage, languageOf } from '../game/language.ts';
import { MAX_SECRET, WORD_LENGTHS } from '../game/modes.ts';
import type { Refusal } from '../game/refusal.ts';

/** A `letter` or a `word` comes in capitals. */
export type Sentences = { [R in Refusal as R['code']]: string | ((refusal: R) => string) };

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

/** For a character that may be invisible. */
export const codePointOf = (character: string): string =>
  `U+${character.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}`;

const nameOf = (character: string): string =>
  /\p{L}/u.test(character) ? `“${character}”` : `the character ${codePointOf(character)}`;

export const REFUSALS: Sentences = {
  'must-stay': ({ letter, position }) => `Letter ${position} must be ${letter}.`,
  'must-move': ({ letter, position }) => `Letter ${position} cannot be ${letter}.`,
  'too-few': ({ letter, count }) => `The word has ${letter} in it at least ${times(count)}.`,
  'too-many': ({ letter, count }) =>
    count ? `The word has ${letter} in it only ${times(count)}.` : `The word has no ${letter}.`,
  'game-over': 'This game is over.',
  'empty-guess': 'Type a guess first.',
  'not-letters': 'Please use letters only.',
  'single-letter': 'Please enter a single letter.',
  'guess-too-long': `A guess has at most ${MAX_SECRET} characters.`,
  'repeated-letter': 'You have already tried this letter.',
  'repeated-word': 'You have already tried this word.',
  'wrong-length': ({ length }) => `The word has ${length} letters.`,
  'not-a-word': ({ word }) => `${word} is not in the word list.`,
  'cannot-raise': 'The difficulty can only be lowered during a game.',
  'hint-given': 'You already have this hint.',
  'no-definition': 'There is no definition for this one.',
  'last-letter': 'The last letter is yours to find.',
  'evil-hint': 'The evil opponent tells only how many words are left.',
  'board-solved': 'This board is already solved.',
  'too-many-hints': 'This game has no more hints.',
  'no-hints': 'Hints are turned off in this game.',
  'no-giving-up': 'Giving up is turned off in this game.',
  'secret-count': 'There must be 2, 4, 8, 16 or 32 secrets, one for each of the boards.',
  'repeated-secrets': 'The secrets must be different words, with none repeated.',
  'unequal-secrets': 'The secrets must all have the same length.',
  'secret-without-letters': 'The secret needs at least one letter.',
  'secret-too-long': `The secret can have at most ${MAX_SECRET} characters.`,
  'secret-not-letters': 'The secret can have letters and spaces only.',
  'secret-not-a-word': `The secret must be one word of ${WORD_LENGTHS.min} to ${WORD_LENGTHS.max} letters.`,
  'unreachable-letter': ({ character }) => `No key can reach ${nameOf(character)}.`,
  'bad-option': ({ option }) => `The option “${option}” does not go with this kind of game.`,
  'secret-needed': 'This mode needs a secret, typed by a friend.',
  'no-words': 'There are no words in this language, so it needs a secret from a friend or a list.',
  'unknown-category': 'There is no such category.',
};

/** The game's `rules` say how its letters are put in capitals. */
export function explainWith(sentences: Sentences, refusal: Refusal, rules: InLanguage): string {
  const sentence = sentences[refusal.code] as string | ((refusal: Refusal) => string);
  if (typeof sentence === 'string') return sentence;
  const { capitals } = languageOf(rules);
  if ('letter' in refusal) return sentence({ ...refusal, letter: capitals(refusal.letter) });
  return sentence('word' in refusal ? { ...refusal, word: capitals(refusal.word) } : refusal);
}

export const explain = (refusal: Refusal): string => explainWith(REFUSALS, refusal, {});
