// Results come in here, from a link that was opened or from a whole chat.
import { latestBegunDate } from '../../../shared/calendar.ts';
import { languageCodeOf } from '../../../shared/game/language.ts';
import { phaseOn } from '../../../shared/own-series.ts';
import { findResults } from '../../../shared/results/find.ts';
import { placeOf } from '../../../shared/results/layout.ts';
import type { Fault, Message } from '../../../shared/results/message.ts';
import type { Result } from '../../../shared/results/result.ts';
import type { Series } from '../../../shared/series.ts';
import { groupBy } from '../../../shared/solver/lists.ts';
import { now } from '../../lib/clock.ts';
import { findSeries } from '../../storage/own-dailies.ts';
import { mergeSenders, newSender, people, type Sender } from '../../storage/people.ts';
import { keepFirst, topicOf } from '../../storage/results.ts';
import { ME, readCircle } from './circle.ts';

/** In characters. Years of a busy chat are less. */
export const MAX_CHAT = 10_000_000;

export type Refusal = Fault | 'future';

/** The format cannot check an own daily's results, since only a device that has it knows its rules. */
export const fitsSeries = (result: Result, series: Series): boolean =>
  phaseOn(series, result.date as string) === 'running' &&
  result.mode === series.rules.mode &&
  result.boards === series.rules.boards &&
  languageCodeOf(result) === languageCodeOf(series.rules);

export function refusalOf({ results }: Message, series: Series | undefined): Refusal | undefined {
  const latest = latestBegunDate(now().getTime());
  if (results.some(({ date = '' }) => date > latest)) return 'future';
  return series && !results.every((result) => fitsSeries(result, series)) ? 'altered' : undefined;
}

/** The name is dated by the message's day, so that an old chat does not undo a newer link. */
const senderOf = ({ sender, about, results }: Message): Sender => ({
  ...newSender(sender.id),
  name: { value: sender.name, at: Math.max(...results.map(placeOf)) },
  topics: [topicOf(about)],
});

/** Keeps sound messages, and gives the results that are news. A stranger waits as a guest. */
export async function keepMessages(
  messages: readonly Message[],
): Promise<{ news: Result[]; removed: number }> {
  const { bySender } = await readCircle();
  const wanted = messages.filter(({ sender }) => bySender.get(sender.id)?.place !== 'removed');
  // A chat has thousands of links from a few people, and each record costs a request.
  const senders = groupBy(wanted.map(senderOf), ({ id }) => id);
  await people.add([...senders.values()].map((each) => each.reduce(mergeSenders)));
  const kept = await keepFirst(
    wanted.flatMap(({ results }) => results),
    now().getTime(),
  );
  const news = kept.filter(({ sender }) => bySender.get(sender)?.id !== ME);
  return { news, removed: messages.length - wanted.length };
}

export interface ChatReport {
  /** Links of any kind, sound or not. */
  links: number;
  /** Other people's results that were not here yet. */
  news: Result[];
  /** For each hand-in, the id of its round. */
  handIns: string[];
  /** Each of these counts links that were left out. */
  removed: number;
  refused: Map<Refusal, number>;
  /** Whether some results are for an own daily that this device lacks. */
  lacksDaily: boolean;
}

export async function takeChat(text: string): Promise<ChatReport> {
  const { messages, faults } = findResults(text);
  const ours = messages.filter(({ about }) => about.kind !== 'round');
  const ids = new Set(ours.flatMap(({ about }) => (about.kind === 'daily' ? about.id : [])));
  const series = new Map(await Promise.all([...ids].map(async (id) => [id, await findSeries(id)] as const)));

  const refused = new Map<Refusal, number>();
  const refusals = ours.map((message) => refusalOf(message, series.get(message.about.id)));
  for (const refusal of [...faults, ...refusals])
    if (refusal) refused.set(refusal, (refused.get(refusal) ?? 0) + 1);

  const { news, removed } = await keepMessages(ours.filter((_, at) => !refusals[at]));
  return {
    links: messages.length + faults.length,
    news,
    removed,
    handIns: messages.flatMap(({ about }) => (about.kind === 'round' ? about.id : [])),
    refused,
    lacksDaily: news.some(({ about }) => about.kind === 'daily' && !series.get(about.id)),
  };
}
