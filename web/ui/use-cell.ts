import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Cell } from '../lib/cell.ts';

/** The cell's value; the component is drawn again when it changes. */
export function useCell<T>(cell: Cell<T>): T {
  const [, redraw] = useReducer((count: number, _: T) => count + 1, 0);
  const drawn = cell.value;
  useLayoutEffect(() => {
    // A child's effect may have changed it since.
    if (cell.value !== drawn) redraw(drawn);
    return cell.subscribe(redraw);
  }, [cell]);
  return drawn;
}
