import { notify } from '../../lib/notice.ts';
import { edition } from '../../storage/database.ts';
import { type Loading, useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';

/** Reads again whenever something is stored, in this tab or another. */
export const useStored = <T>(read: () => Promise<T>, inputs: unknown[] = []): Loading<T> =>
  useAsync(read, [useCell(edition), ...inputs]);

/** For a change that a tap starts. The screen follows what is stored, so only a failure needs telling. */
export const orTell = (change: Promise<unknown>): void => void change.catch(() => notify('cannotSave'));
