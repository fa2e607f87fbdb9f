// Results that came in links. They are apart from the log, so they never touch the statistics.
import * as v from 'valibot';
import { type About, type Result, ResultSchema } from '../../shared/results/result.ts';
import { announce, inStore } from './database.ts';
import { startingWith } from './key-range.ts';
import { byText, Shelf } from './shelf.ts';

export const CHALLENGE = 'challenge-';

/** A series' id, or a challenge's. */
export const topicOf = ({ kind, id }: About): string => (kind === 'daily' ? id : CHALLENGE + id);

/** What the ids of a puzzle's results begin with, or those of one sender's. */
export const prefixOf = (topic: string, date = '', sender = ''): string => `${topic}/${date}/${sender}`;

/** A short link may bring a result without its moves. That has an id of its own, so the moves can still come. */
const BARE = '/bare';

const wholeIdOf = ({ about, date, sender }: Result): string => prefixOf(topicOf(about), date, sender);

export const idOf = (result: Result): string => wholeIdOf(result) + (result.sealed ? '' : BARE);

const Schema = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.string(),
    /** When it first came. */
    seen: v.pipe(v.number(), v.finite()),
    result: ResultSchema,
  }),
  v.check(({ id, result }) => result.about.kind !== 'round' && id === idOf(result)),
);

export type Received = v.InferOutput<typeof Schema>;

/** The results themselves settle a tie, so that every device agrees. */
export const bySeen = (a: Received, b: Received): number => a.seen - b.seen || byText(a.result, b.result);

export const results = new Shelf<Received>('results', 1, Schema, (a, b) => (bySeen(a, b) < 0 ? a : b));

/** Those whose ids begin in any of these ways, in one transaction. */
export async function resultsUnder(prefixes: readonly string[]): Promise<Received[]> {
  const found = await inStore('results', 'readonly', (store) =>
    Promise.all(prefixes.map((prefix) => store.getAll(startingWith(prefix)))),
  );
  return found.flat().filter((record) => results.isSound(record));
}

/**
 * Keeps those for which the sender and puzzle have none yet, or none with moves. What is here stands, whatever the
 * clock says. Gives the ones that are news.
 */
export async function keepFirst(incoming: readonly Result[], time: number): Promise<Result[]> {
  if (incoming.length === 0) return [];
  const wholeIds = incoming.map(wholeIdOf);
  const sorted = [...new Set(wholeIds)].sort();
  const { news, count } = await inStore('results', 'readwrite', async (store) => {
    const ids = new Set(await store.getAllKeys(IDBKeyRange.bound(sorted[0], sorted.at(-1) + BARE)));
    const records: Received[] = [];
    const news: Result[] = [];
    for (const [at, result] of incoming.entries()) {
      const whole = wholeIds[at] as string;
      if (ids.has(whole) || ids.has(idOf(result))) continue;
      if (!ids.has(whole + BARE)) news.push(result);
      ids.add(idOf(result));
      // A chat's results come in one millisecond, and still have an order.
      records.push({ version: 1, id: idOf(result), seen: time + records.length / incoming.length, result });
    }
    await Promise.all(records.map((record) => store.put(record)));
    return { news, count: records.length };
  });
  if (count > 0) announce();
  return news;
}

export async function dropResultsOf(senders: readonly string[]): Promise<void> {
  if (senders.length === 0) return;
  const gone = new Set<string | undefined>(senders);
  const ids = (await inStore('results', 'readonly', (store) => store.getAllKeys())).filter((id) =>
    gone.has(id.split('/')[2]),
  );
  if (ids.length > 0) await results.remove(ids);
}
