import { MAX_NAME } from '../links/limits.ts';

/** One line, with nothing in it that is unseen or turns the text around it. May come out empty. */
export function cleanName(typed: string): string {
  const seen = typed.replace(/\s/g, ' ').replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  return [...seen.replace(/ +/g, ' ').trim()].slice(0, MAX_NAME).join('').trim();
}
