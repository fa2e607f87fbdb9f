// The answers of open dailies, on a device that keeps puzzles. Every function rejects when storage is blocked.
import * as v from 'valibot';
import { type Dailies, DailiesSchema } from '../../shared/api.ts';
import type { Deal } from '../../shared/referee/requests.ts';
import { seriesOf } from '../../shared/series.ts';
import { inStore } from './database.ts';
import { slotKey } from './slot.ts';

type Daily = Dailies['dailies'][number];
type Asked = Pick<Deal, 'mode' | 'language' | 'boards' | 'date'>;

/** One that is damaged counts as lacking. */
const isDaily = (record: unknown): record is Daily => v.is(DailiesSchema.entries.dailies.item, record);

export const dailyKey = (asked: Asked): string =>
  slotKey({ of: 'daily', series: seriesOf(asked)?.id ?? '', date: asked.date ?? '' });

export async function keptDaily(asked: Asked): Promise<Daily | undefined> {
  if (!seriesOf(asked)) return undefined;
  const record = await inStore('dailies', 'readonly', (store) => store.get(dailyKey(asked)));
  return isDaily(record) ? record : undefined;
}

export async function keptDailies(): Promise<Daily[]> {
  return (await inStore('dailies', 'readonly', (store) => store.getAll())).filter(isDaily);
}

export async function keepDailies(dailies: Daily[]): Promise<void> {
  await inStore('dailies', 'readwrite', (store) =>
    Promise.all(dailies.map((each) => store.put(each, dailyKey(each)))),
  );
}

export const forgetDailies = (): Promise<void> => inStore('dailies', 'readwrite', (store) => store.clear());
