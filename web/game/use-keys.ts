import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { PLAY_TEXT } from '#text/first.ts';
import type { Board } from '../../shared/game/board.ts';
import { type Language, languageOf } from '../../shared/game/language.ts';
import type { ViewProps } from './view.ts';

/** A letter, `enter`, `backspace`, or `_` for a blank. */
export type Press = (key: string) => void;

const CONTROLS = 'a, button, summary';

/** Typing means that the next Enter is for the game, not for a button that was clicked earlier. */
export function leaveControls(): void {
  if (document.activeElement?.matches(CONTROLS))
    document.querySelector('main')?.focus({ preventScroll: true });
}

/** The game's key, or a letter of any alphabet, unless the event belongs to the browser or to a control. */
function keyOf(event: KeyboardEvent, { isLetters, small, tilesOf }: Language): string | undefined {
  const target = event.target as Partial<Element>;
  const key = small(event.key);
  // AltGr, which Windows reports as Ctrl and Alt, and a Mac's Option reach a language's own letters.
  const isSpelling = event.altKey && key > '~' && (isLetters(key) || tilesOf(key) !== key);
  if (event.metaKey || event.isComposing || ((event.ctrlKey || event.altKey) && !isSpelling))
    return undefined;
  if (target.closest?.('input, textarea, select, dialog')) return undefined;

  if ((key === 'enter' || key === ' ') && target.matches?.(CONTROLS)) return undefined;
  if (key === 'backspace') return key;
  if (event.repeat) return undefined;
  // The first uses of a pattern with all of Unicode's letters take a whole frame.
  if (key === 'enter' || (key.length === 1 && isLetters(key))) return key;
  if (/^[ _.-]$/.test(key)) return '_';
  return /^\p{L}\p{M}?$/u.test(key) ? key : undefined;
}

/** Listens to the physical keyboard while `press` is given. Returns a `press` that never changes, for the keys on screen. */
export function useKeys({ board, message }: ViewProps<Board>, press: Press | undefined): Press {
  const language = languageOf(board.rules);
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = keyOf(event, language);
      if (!key || !latest.current) return;
      event.preventDefault();
      leaveControls();
      const tiles = language.fold(key);
      if (/^(_|enter|backspace)$/.test(key)) latest.current(key);
      else if (language.isLetters(tiles)) for (const tile of tiles) latest.current(tile);
      else message.value = { text: PLAY_TEXT.foreignKey(event.key), tone: 'refusal' };
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [language]);
  return useCallback((key) => latest.current?.(key), []);
}
