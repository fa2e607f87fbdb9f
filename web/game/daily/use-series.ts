import type { Series } from '../../../shared/series.ts';
import { edition } from '../../storage/database.ts';
import { loadSeries } from '../../storage/own-dailies.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';

/** Every series that this device knows, kept up to date. Undefined until they have been read. */
export const useSeries = (): Series[] | undefined => useAsync(loadSeries, [useCell(edition)]).value;
