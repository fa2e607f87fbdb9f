import { addDays, daysBetween, latestBegunDate } from '../shared/calendar.ts';
import type { DailyPuzzle } from '../shared/referee/deal.ts';
import { shuffled } from '../shared/referee/random.ts';
import { type Series, seriesOf } from '../shared/series.ts';
import editionsBySeries from '../shared/words/built/daily.json';
import type { Config } from './env.ts';
import { notOpen } from './failure.ts';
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
export async function dailyFor(config: Config, { id, rules }: Series, date: string): Promise<DailyPuzzle> {
  // Several boards draw on the pool of one. Their id gives them an order of their own, and that day's single
  // word is not left out of it, so neither puzzle tells anything of the other.
  const { boards = 1, ...single } = rules;
  const edition = EDITIONS[seriesOf({ ...single, date })?.id ?? id]?.findLast(({ start }) => start <= date);
  if (!edition || date > lastOpenDate(config)) throw notOpen(date);

  const { start, pool } = edition;
  const day = daysBetween(start, date);
  const days = Math.floor(pool.length / boards);
  // Each pass through the pool has an order of its own, so one pass tells nothing of the next.
  const seed = [config.dailyKey, id, start, Math.floor(day / days)].join('\n');
  const order = orders.get(seed) ?? (await keyedOrder(pool, seed));
  orders.set(seed, order);
  const first = (day % days) * boards;
  const puzzles = order.slice(first, first + boards);
  return { ...puzzles[0], secret: puzzles.map(({ secret }) => secret).join(' ') };
}

async function keyedOrder(pool: DailyPuzzle[], seed: string): Promise<DailyPuzzle[]> {
  const cipher = { name: 'AES-CTR', counter: new Uint8Array(16), length: 64 };
  const key = await aesKey(seed, 'AES-CTR');
  const stream = new Uint32Array(await crypto.subtle.encrypt(cipher, key, new Uint32Array(pool.length)));
  let next = 0;
  return shuffled(pool, () => (stream[next++] as number) / 2 ** 32);
}
