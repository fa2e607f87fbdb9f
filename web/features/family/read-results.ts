// What is kept, as one result for each person and puzzle.
import { addDays, isDateSomewhere } from '../../../shared/calendar.ts';
import { datesIn, monthOf, type Period } from '../../../shared/family/period.ts';
import { pointsOf, type Score, streakOf } from '../../../shared/family/standings.ts';
import { boardOf } from '../../../shared/game/board.ts';
import type { Result } from '../../../shared/results/result.ts';
import { tell } from '../../../shared/results/tell.ts';
import type { Series } from '../../../shared/series.ts';
import { groupBy, upTo } from '../../../shared/solver/lists.ts';
import { now } from '../../lib/clock.ts';
import { bySeen, prefixOf, type Received, resultsUnder } from '../../storage/results.ts';
import { playedOn } from '../../table/my-results.ts';
import { type Circle, inPlace, isShown, ME, type Person } from './circle.ts';
import { fitsSeries } from './take-in.ts';

export interface Entry {
  person: Person;
  result: Result;
}

/** Read at once for a streak, so that little is read past its start. */
const MOST_DAYS = 56;

/** Asking for one sender's day takes about as long as reading so many results. */
const REQUEST_COST = 5;

const OUTCOME = ['sender', 'outcome', 'budget', 'spent', 'solved', 'hints', 'late'] as const;

/** The first seen stands. If that came without its moves, one that tells the same may have brought them. */
function standingOf(records: Received[]): Result {
  const [first, ...later] = records.sort(bySeen).map(({ result }) => result) as [Result, ...Result[]];
  const whole = later.find((each) => each.sealed && OUTCOME.every((field) => each[field] === first[field]));
  return first.sealed || !whole ? first : whole;
}

async function entriesUnder(circle: Circle, prefixes: string[]): Promise<Entry[]> {
  const personOf = ({ result }: Received): Person | undefined => circle.bySender.get(result.sender);
  const records = await resultsUnder(prefixes);
  const groups = groupBy(records, (record) => `${personOf(record)?.id}/${record.result.date}`);
  return [...groups.values()].flatMap((group) => {
    const person = personOf(group[0] as Received);
    return person ? { person, result: standingOf(group) } : [];
  });
}

/** For a challenge or a day. */
export const readEntries = (circle: Circle, topic: string, date?: string): Promise<Entry[]> =>
  entriesUnder(circle, [prefixOf(topic, date)]);

/** The days of everyone at one daily's table. Only what is asked for is read, since years of them take too long. */
export class Ledger {
  readonly days: Map<string, Map<string, Score>>;
  private readonly circle: Circle;
  private readonly series: Series;
  private readonly period: Period;

  private constructor(circle: Circle, series: Series, period: Period) {
    this.circle = circle;
    this.series = series;
    this.period = period;
    this.days = new Map(inPlace(circle, ME, 'member').map(({ id }) => [id, new Map()]));
  }

  static async of(circle: Circle, series: Series, period: Period): Promise<Ledger> {
    const ledger = new Ledger(circle, series, period);
    await ledger.read(datesIn(period));
    return ledger;
  }

  /** Reads back, further each time, for those whose streaks go on. */
  async streaks(today: string): Promise<Map<string, number>> {
    const yesterday = addDays(today, -1);
    // The others may live where it is still yesterday.
    const theirs = isDateSomewhere(yesterday, now().getTime()) ? yesterday : today;
    for (let [first, count] = [this.period.first, 7]; ; count = Math.min(2 * count, MOST_DAYS)) {
      const streaks = [...this.days].map(([id, days]) => ({
        id,
        ...streakOf(days, this.period, id === ME ? today : theirs),
      }));
      const running = new Set(streaks.flatMap(({ id, from }) => (from <= first ? id : [])));
      if (running.size === 0) return new Map(streaks.map(({ id, length }) => [id, length]));
      first = addDays(first, -count);
      const dates = upTo(count).map((day) => addDays(first, day));
      await this.read(
        dates.filter((date) => date >= this.series.start),
        this.circle.all.filter(({ id }) => running.has(id)),
      );
    }
  }

  private async read(dates: string[], only?: Person[]): Promise<void> {
    const { circle, series, days } = this;
    const areFew = only && only.length * REQUEST_COST < days.size;
    const senders = areFew ? only.flatMap((person) => person.senders.map(({ id }) => id)) : [''];
    const prefixes = dates.flatMap((date) => senders.map((id) => prefixOf(series.id, date, id)));
    const months = only?.includes(circle.me) === false ? [] : [...new Set(dates.map(monthOf))];
    const [entries, ...mine] = await Promise.all([
      entriesUnder(circle, prefixes),
      ...months.map((month) => playedOn(series.id, month)),
    ]);
    for (const { person, result } of entries)
      if (fitsSeries(result, series)) days.get(person.id)?.set(result.date as string, result);
    // The player's own game comes before any link of theirs from another device.
    for (const { game, date, late } of mine.flat())
      days
        .get(ME)
        ?.set(date as string, { ...tell(boardOf(game)), budget: game.rules.budget, late: late || undefined });
  }
}

/** Those to set beside the player's own game, best first. */
export async function readOthers(circle: Circle, topic: string, date?: string): Promise<Entry[]> {
  return (await readEntries(circle, topic, date))
    .filter(({ person }) => isShown(person))
    .sort((a, b) => pointsOf(b.result) - pointsOf(a.result) || a.person.name.localeCompare(b.person.name));
}
