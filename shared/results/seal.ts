// A game becomes a result, and a result becomes a game again for whoever knows the answer.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { boardOf } from '../game/board.ts';
import type { Game, Rules } from '../game/game.ts';
import { languageCodeOf, languageOf } from '../game/language.ts';
import { tidy } from '../game/tidy.ts';
import { DIGITS, unlessMisfit } from './bits.ts';
import { packMoves, unpackMoves } from './moves.ts';
import type { About, Result } from './result.ts';
import { tell } from './tell.ts';

/** Who played which puzzle: a daily has a `date`, and a round an `entry`, from 1. */
export type Whose = Pick<Result, 'sender' | 'about' | 'date' | 'entry'> & { late?: boolean | undefined };

/** In characters. A wrong answer must also give moves that end as the result says, with none to spare. */
const TAG = 2;

function keyOf(result: Result, secret: string): Uint8Array {
  const { sender, about, date, entry } = result;
  const answer = languageOf(result).fold(tidy(secret));
  return sha256(utf8ToBytes(['last-word result 1', sender, about.id, date ?? entry, answer].join('\n')));
}

const digitsOf = (bytes: Uint8Array): string => Array.from(bytes, (byte) => DIGITS[byte & 63]).join('');

const tagOf = (key: Uint8Array, plain: string): string =>
  digitsOf(sha256(concatBytes(key, utf8ToBytes(plain))).subarray(0, TAG));

/** Its own inverse. The tag is the nonce, so a game always gives the same text. */
function crypt(key: Uint8Array, tag: string, text: string): string {
  const values = Uint8Array.from(text, (digit) => DIGITS.indexOf(digit));
  return digitsOf(chacha20(key, utf8ToBytes(tag.padEnd(12)), values));
}

/** The number of Hangman's hits is a clue, so most games of a round come to one length. */
const padded = (plain: string, { kind }: About): string =>
  kind === 'round' ? plain.padEnd(Math.max(16, Math.ceil(plain.length / 8) * 8), 'A') : plain;

/** Takes a finished game. */
export function resultOf(game: Game, { sender, about, date, entry = 1, late }: Whose): Result {
  const { mode, boards, budget } = game.rules;
  const language = languageCodeOf(game.rules);
  const { marks, ...told } = tell(boardOf(game));
  const result: Result = {
    version: 1,
    sender,
    about,
    ...(about.kind === 'daily' ? { date, ...(late && { late }) } : { entry }),
    mode,
    ...(language !== 'en' && { language }),
    ...(boards && { boards }),
    budget,
    ...told,
    ...(about.kind !== 'round' && { marks }),
  };
  const plain = unlessMisfit(() => padded(packMoves(game), about));
  if (!plain) return result;
  const key = keyOf(result, game.secret);
  const tag = tagOf(key, plain);
  return { ...result, sealed: tag + crypt(key, tag, plain) };
}

/**
 * The sender's game, unless this is not the puzzle's answer, or the moves are missing or belie the rest. Several
 * boards' words have a space between. `known` adds the rules that a result leaves out, such as a category.
 */
export function openResult(result: Result, secret: string, known?: Partial<Rules>): Game | undefined {
  const { sealed, mode, language, boards, budget, date } = result;
  if (!sealed) return undefined;
  const [key, tag] = [keyOf(result, secret), sealed.slice(0, TAG)];
  const plain = crypt(key, tag, sealed.slice(TAG));
  if (tagOf(key, plain) !== tag) return undefined;

  const rules: Rules = { source: date ? 'daily' : 'chosen', date, ...known, mode, language, boards, budget };
  const game = unlessMisfit(() => unpackMoves(plain, { rules, secret: tidy(secret) }));
  if (!game) return undefined;
  const agrees = ([field, value]: [string, unknown]): boolean =>
    JSON.stringify(result[field as keyof Result] ?? value) === JSON.stringify(value);
  return Object.entries(tell(boardOf(game))).every(agrees) ? game : undefined;
}
