import { addDays, daysBetween, latestBegunDate } from '../shared/calendar.ts';
import type { DailyPuzzle } from '../shared/referee/deal.ts';
import { shuffled } from '../shared/referee/random.ts';
import type { Series } from '../shared/series.ts';
import editionsBySeries from '../shared/words/built/daily.json';
import type { Config } from './env.ts';
import { Failure } from './failure.ts';
import { aesKey } from './token.ts';

interface Edition {
  start: string;
  pool: DailyPuzzle[];
}

const EDITIONS: Record<string, Edition[]> = editionsBySeries;

const orders = new Map<string, DailyPuzzle[]>();

export const lastOpenDate = ({ daysAhead }: Config): string =>
  addDays(latestBegunDate(Date.now()), daysAhead);

/** The only way to a daily's secret, so that no route can reach one that is not open. */
export async function dailyFor(config: Config, { id }: Series, date: string): Promise<DailyPuzzle> {
  const edition = EDITIONS[id]?.findLast(({ start }) => start <= date);
  if (!edition || date > lastOpenDate(config))
    throw new Failure('not-open', `No daily is open for ${date}.`).with({ date });

  const { start, pool } = edition;
  const day = daysBetween(start, date);
  // Each pass through the pool has an order of its own, so one pass tells nothing of the next.
  const seed = [config.dailyKey, id, start, Math.floor(day / pool.length)].join('\n');
  const order = orders.get(seed) ?? (await keyedOrder(pool, seed));
  orders.set(seed, order);
  return order[day % pool.length] as DailyPuzzle;
}

async function keyedOrder(pool: DailyPuzzle[], seed: string): Promise<DailyPuzzle[]> {
  const cipher = { name: 'AES-CTR', counter: new Uint8Array(16), length: 64 };
  const key = await aesKey(seed, 'AES-CTR');
  const stream = new Uint32Array(await crypto.subtle.encrypt(cipher, key, new Uint32Array(pool.length)));
  let next = 0;
  return shuffled(pool, () => (stream[next++] as number) / 2 ** 32);
}
