import type { LanguageCode } from './language.ts';

/** Why a guess goes against what the player has been told. Positions count from 1. */
export type BrokenClue =
  | { code: 'must-stay'; letter: string; position: number }
  | { code: 'must-move'; letter: string; position: number }
  | { code: 'too-few'; letter: string; count: number }
  | { code: 'too-many'; letter: string; count: number };

/** Why a move or a secret was not accepted. The sentences are in text/refusals.ts. */
export type Refusal =
  | BrokenClue
  | { code: 'game-over' }
  | { code: 'empty-guess' }
  | { code: 'not-letters' }
  | { code: 'single-letter' }
  | { code: 'guess-too-long' }
  | { code: 'repeated-letter' }
  | { code: 'repeated-word' }
  | { code: 'wrong-length'; length: number }
  | { code: 'not-a-word'; word: string }
  | { code: 'cannot-raise' }
  | { code: 'hint-given' }
  | { code: 'no-definition' }
  | { code: 'last-letter' }
  | { code: 'evil-hint' }
  | { code: 'board-solved' }
  | { code: 'too-many-hints' }
  | { code: 'no-hints' }
  | { code: 'no-giving-up' }
  | { code: 'secret-without-letters' }
  | { code: 'secret-too-long' }
  | { code: 'secret-not-letters' }
  | { code: 'secret-not-a-word' }
  | { code: 'secret-count' }
  | { code: 'repeated-secrets' }
  | { code: 'unequal-secrets' }
  /** `language` is one in which the secret could be played, if there is one. */
  | { code: 'unreachable-letter'; character: string; language?: LanguageCode | undefined }
  | { code: 'no-words' }
  | { code: 'bad-option'; option: string }
  | { code: 'secret-needed' }
  | { code: 'unknown-category' };

export const isRefusal = (result: unknown): result is Refusal =>
  typeof result === 'object' && result !== null && 'code' in result;
