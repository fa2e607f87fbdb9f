// What is kept, as one result for each person and puzzle.
import { addDays } from '../../../shared/calendar.ts';
import { monthOf, type Period } from '../../../shared/family/period.ts';
import { type Days, pointsOf, type Score, streakOf } from '../../../shared/family/standings.ts';
import { boardOf } from '../../../shared/game/board.ts';
import type { Result } from '../../../shared/results/result.ts';
import { tell } from '../../../shared/results/tell.ts';
import type { Series } from '../../../shared/series.ts';
import { groupBy } from '../../../shared/solver/lists.ts';
import { bySeen, prefixOf, type Received, results } from '../../storage/results.ts';
import { playedOn } from '../../table/my-results.ts';
import { type Circle, inPlace, isShown, ME, type Person } from './circle.ts';
import { fitsSeries } from './take-in.ts';

export interface Entry {
  person: Person;
  result: Result;
}

const OUTCOME = ['sender', 'outcome', 'budget', 'spent', 'solved', 'hints', 'late'] as const;

/** The first seen stands. If that came without its moves, one that tells the same may have brought them. */
function standingOf(records: Received[]): Result {
  const [first, ...later] = records.sort(bySeen).map(({ result }) => result) as [Result, ...Result[]];
  const whole = later.find((each) => each.sealed && OUTCOME.every((field) => each[field] === first[field]));
  return first.sealed || !whole ? first : whole;
}

/** For a challenge, a day or a month. */
export async function readEntries(circle: Circle, topic: string, date?: string): Promise<Entry[]> {
  const personOf = ({ result }: Received): Person | undefined => circle.bySender.get(result.sender);
  const records = await results.all(prefixOf(topic, date));
  const groups = groupBy(records, (record) => `${personOf(record)?.id}/${record.result.date}`);
  return [...groups.values()].flatMap((group) => {
    const person = personOf(group[0] as Received);
    return person ? { person, result: standingOf(group) } : [];
  });
}

/** The days of everyone at the table, read a month at a time, since years of them take too long. */
export class Ledger {
  private readonly days: Map<string, Map<string, Score>>;
  private readonly months = new Map<string, Promise<void>>();
  private readonly read = new Set<string>();
  private readonly circle: Circle;
  private readonly series: Series;

  constructor(circle: Circle, series: Series) {
    this.circle = circle;
    this.series = series;
    this.days = new Map(inPlace(circle, ME, 'member').map(({ id }) => [id, new Map()]));
  }

  /** By person. They hold the period at least. */
  async daysIn({ first, last }: Period): Promise<ReadonlyMap<string, Days>> {
    await Promise.all([this.reach(first), this.reach(last)]);
    return this.days;
  }

  /** Reads back for as long as somebody's streak goes on. */
  async streaks(period: Period, today: string): Promise<Map<string, number>> {
    await this.daysIn(period);
    for (;;) {
      const streaks = [...this.days].map(([id, days]) => ({ id, ...streakOf(days, period, today) }));
      const before = streaks
        .map(({ from }) => addDays(from, -1))
        .find((date) => !this.read.has(monthOf(date)));
      if (!before) return new Map(streaks.map(({ id, length }) => [id, length]));
      await this.reach(before);
    }
  }

  private reach(date: string): Promise<void> {
    const month = monthOf(date);
    const reading = this.months.get(month) ?? this.readMonth(month);
    this.months.set(month, reading);
    return reading;
  }

  private async readMonth(month: string): Promise<void> {
    const { circle, series, days } = this;
    const [entries, mine] = await Promise.all([
      readEntries(circle, series.id, month),
      playedOn(series.id, month),
    ]);
    for (const { person, result } of entries)
      if (fitsSeries(result, series)) days.get(person.id)?.set(result.date as string, result);
    // The player's own game comes before any link of theirs from another device.
    for (const { game, date, late } of mine)
      days
        .get(ME)
        ?.set(date as string, { ...tell(boardOf(game)), budget: game.rules.budget, late: late || undefined });
    this.read.add(month);
  }
}

/** Those to set beside the player's own game, best first. */
export async function readOthers(circle: Circle, topic: string, date?: string): Promise<Entry[]> {
  return (await readEntries(circle, topic, date))
    .filter(({ person }) => isShown(person))
    .sort((a, b) => pointsOf(b.result) - pointsOf(a.result) || a.person.name.localeCompare(b.person.name));
}
