import type { Series } from '../../../shared/series.ts';
import { loadSeries } from '../../storage/own-dailies.ts';
import { useStored } from '../use-stored.ts';

/** Every series that this device knows, kept up to date. Undefined until they have been read. */
export const useSeries = (): Series[] | undefined => useStored(loadSeries).value;
