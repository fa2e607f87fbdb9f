import type { JSX } from 'preact';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { datesIn, type Period } from '../../../shared/family/period.ts';
import { ME } from './circle.ts';
import type { Seat } from './table-text.ts';

interface StandingsProps {
  seats: Seat[];
  period: Period;
  isOpen(date: string): boolean;
}

export function Standings({ seats, period, isOpen }: StandingsProps): JSX.Element {
  const open = datesIn(period).map(isOpen);
  const best = Math.max(1, ...seats.map(({ days }) => Math.max(...days.map((points) => points ?? 0))));
  const lookOf = (points: number | undefined, at: number): string =>
    points === undefined ? (open[at] ? 'missed' : 'shut') : points ? 'won' : 'lost';
  return (
    <table>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            <span class="spoken">{TEXT.player}</span>
          </th>
          {(['wins', 'streak', 'points'] as const).map((column) => (
            <th key={column} scope="col">
              {TEXT.columns[column]}
            </th>
          ))}
        </tr>
      </thead>
      {seats.map(({ person, rank, points, wins, streak, days }) => (
        <tbody key={person.id} class={person.id === ME ? 'mine' : undefined}>
          <tr>
            <td class="rank">{rank === 1 && points > 0 && seats.length > 1 ? <Crown /> : rank}</td>
            <th scope="row" translate={false}>
              {person.label}
            </th>
            <td>{wins}</td>
            <td>{streak ?? '…'}</td>
            <td class="points" rowSpan={2}>
              {points}
            </td>
          </tr>
          {/* The figures above say the same, and each day has a page of its own. */}
          <tr>
            <td />
            <td colSpan={3}>
              <div class={`day-strip ${period.span}`} aria-hidden="true">
                {days.map((each, at) => (
                  <i
                    key={at}
                    data-day={lookOf(each, at)}
                    style={each ? { '--share': each / best } : undefined}
                  >
                    {period.span === 'week' && (each === 0 ? '×' : each)}
                  </i>
                ))}
              </div>
            </td>
          </tr>
        </tbody>
      ))}
    </table>
  );
}

function Crown(): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" role="img" aria-label="1">
      <path d="M4.5 18 2.5 7.5l5.5 4L12 4l4 7.5 5.5-4L19.5 18q-7.5-1.2-15 0z" />
      <path d="M5 21.3q7-1.1 14 0" />
    </svg>
  );
}
