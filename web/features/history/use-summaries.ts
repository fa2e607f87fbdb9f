import { useStored } from '../../game/use-stored.ts';
import { findSummaries } from '../../table/find.ts';

/** Every game's summary, kept up with the log. Undefined until it has been read. */
export const useSummaries = (): Awaited<ReturnType<typeof findSummaries>> | undefined =>
  useStored(findSummaries).value;
