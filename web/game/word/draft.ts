import { BLANK } from '../../../shared/game/hangman.ts';

/** The row being typed. */
export interface Draft {
  text: string;
  /** A tile that the player has tapped, from 0. */
  cursor?: number | undefined;
}

export const NO_DRAFT: Draft = { text: '' };

/** Where the next letter goes: at the cursor, else at the end, else in the first blank. -1 if nowhere. */
export const nextPlace = ({ text, cursor }: Draft, length: number): number =>
  cursor ?? (text.length < length ? text.length : text.indexOf(BLANK));

const put = (text: string, at: number, key: string): string =>
  text.slice(0, at).padEnd(at, BLANK) + key + text.slice(at + 1);

export function withKey(draft: Draft, key: string, length: number): Draft {
  const { text, cursor = text.length } = draft;
  if (key === 'backspace') {
    if (cursor >= text.length) return { text: text.slice(0, -1) };
    const at = text[cursor] === BLANK ? Math.max(0, cursor - 1) : cursor;
    return at === text.length - 1 ? { text: text.slice(0, at) } : { text: put(text, at, BLANK), cursor: at };
  }
  const at = nextPlace(draft, length);
  if (at < 0) return draft;
  return { text: put(text, at, key), cursor: cursor + 1 < text.length ? cursor + 1 : undefined };
}
