import { roomForDays } from '../../../../shared/links/room.ts';
import type { Round } from '../../../../shared/links/round.ts';

/** The link's own head, and the version, nonce and tag of its seal. */
const FIXED_BYTES = 40;

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** How long the worker will make this daily's link, give or take a rare sign in a secret. */
export function likelyLength(round: Round): number {
  const secrets = round.entries.map(({ secret }) => secret);
  const clues = round.entries.map(({ clue = '' }) => `\n${clue}`).join('');
  const names = bytesOf(`${round.from ?? ''}\n${round.title ?? ''}`);
  const token =
    Math.ceil((FIXED_BYTES + names + roomForDays(round, secrets, bytesOf(clues.trimEnd()))) / 3) * 4;
  return `${token}-`.length + token;
}
