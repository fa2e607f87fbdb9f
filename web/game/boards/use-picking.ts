import { useCallback, useLayoutEffect, useRef } from 'preact/hooks';
import { BOARDS_TEXT } from '#text/boards.ts';
import type { WordBoard } from '../../../shared/game/board.ts';
import type { Move } from '../../../shared/game/game.ts';
import type { Cell } from '../../lib/cell.ts';
import { useCell } from '../../ui/use-cell.ts';
import type { Message } from '../narration.ts';
import { focusAmong, openAmong, picked } from './focus.ts';
import { detailOf } from './narrator.ts';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The board in focus, which ←, → and Escape move, and a function that picks a board or lets it go. */
export function usePicking(
  parts: WordBoard[],
  message: Cell<Message>,
  moves: readonly Move[],
): [number | undefined, (at: number) => void] {
  useCell(picked);
  const latest = useRef(parts);
  latest.current = parts;

  function pick(at: number | undefined): void {
    picked.value = at;
    const focus = focusAmong(latest.current);
    const part = latest.current[focus ?? -1];
    message.value = { text: '', spoken: part ? detailOf(part, focus as number) : BOARDS_TEXT.unpicked };
  }

  // The status line tells the latest hint without naming its board, after a reload and in another tab too.
  useLayoutEffect(() => {
    const last = moves.at(-1);
    if (last && 'hint' in last && last.board) picked.value = last.board - 1;
  }, [moves.length]);

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const target = event.target as Partial<Element>;
      const open = openAmong(latest.current);
      const isForOthers = event.altKey || event.ctrlKey || event.metaKey || target.closest?.('dialog, input');
      if (isForOthers || open.length === 0) return;
      if (event.key === 'Escape' && picked.value !== undefined) pick(undefined);
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      // From a board that has just been solved, the way leads on to its neighbour.
      const from = picked.value ?? (step > 0 ? -1 : Number.POSITIVE_INFINITY);
      const next =
        step > 0
          ? (open.find((at) => at > from) ?? open[0])
          : (open.findLast((at) => at < from) ?? open.at(-1));
      pick(next);
      (target.closest?.('.overview')?.children[next as number] as HTMLElement | undefined)?.focus();
    };
    addEventListener('keydown', listen);
    return () => {
      removeEventListener('keydown', listen);
      picked.value = undefined;
    };
  }, []);

  return [focusAmong(parts), useCallback((at) => pick(at === picked.value ? undefined : at), [])];
}
