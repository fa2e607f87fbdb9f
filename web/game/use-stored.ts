import { edition } from '../storage/database.ts';
import { type Loading, useAsync } from '../ui/use-async.ts';
import { useCell } from '../ui/use-cell.ts';

/** Reads again whenever something is stored, in this tab or another. */
export const useStored = <T>(read: () => Promise<T>, inputs: unknown[] = []): Loading<T> =>
  useAsync(read, [useCell(edition), ...inputs]);
