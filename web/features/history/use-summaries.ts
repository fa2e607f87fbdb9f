import { edition } from '../../storage/database.ts';
import { findSummaries } from '../../table/find.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';

/** Every game's summary, kept up with the log. Undefined until it has been read. */
export const useSummaries = (): Awaited<ReturnType<typeof findSummaries>> | undefined =>
  useAsync(findSummaries, [useCell(edition)]).value;
