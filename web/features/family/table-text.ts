// The table as a chat shows it.

import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { APP_TEXT } from '#text/first.ts';
import { dayAndMonth, monthAndYear } from '#text/locale.ts';
import { datesIn, type Period } from '../../../shared/family/period.ts';
import type { Standing } from '../../../shared/family/standings.ts';
import type { Series } from '../../../shared/series.ts';
import { joined } from '../../game/heading.ts';
import { seriesName } from '../../game/series-name.ts';
import { dailyHref, linkTo } from '../../lib/addresses.ts';
import { isolated } from '../../lib/isolated.ts';
import { ME, type Person } from './circle.ts';

export interface Seat extends Standing {
  person: Person;
  /** Undefined while it is being counted. */
  streak: number | undefined;
}

const MEDALS = ['🥇', '🥈', '🥉'];

export const periodName = ({ span, first, last }: Period): string =>
  span === 'month' ? monthAndYear(first) : `${dayAndMonth(first)} – ${dayAndMonth(last)}`;

/** In the symbols of a shared result. */
const symbolOf = (points: number | undefined): string => (points === undefined ? '⚪' : points ? '🔵' : '❌');

/** Leaves out those who did not play. `isOpen` tells which days could be played. */
export function tableText(
  series: Series,
  period: Period,
  seats: Seat[],
  isOpen: (date: string) => boolean,
): string {
  const open = datesIn(period).map(isOpen);
  const lines = seats.flatMap(({ person, rank, points, wins, streak = 0, days }) => {
    if (days.every((each) => each === undefined)) return [];
    const name = person.id === ME ? isolated(person.name || TEXT.me) : person.label;
    const symbols = days
      .filter((_, at) => open[at])
      .map(symbolOf)
      .join('');
    return [
      `${(points > 0 && MEDALS[rank - 1]) || `${rank}.`} ${name} · ${TEXT.points(points)}`,
      joined([period.span === 'week' && symbols, TEXT.wins(wins), streak > 1 && `🔥${streak}`]),
    ];
  });
  const title = `${APP_TEXT.name}: ${isolated(seriesName(series))}`;
  return [title, periodName(period), '', ...lines, '', linkTo(dailyHref(series))].join('\n');
}
