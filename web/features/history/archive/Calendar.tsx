import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { ARCHIVE_TEXT, dayAndMonth, HISTORY_TEXT, LOOK_NAMES, OUTCOME_SIGNS } from '#text/history.ts';
import { daysInARow, gamesByDay } from '../../../../shared/history/days.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { numberIn, type Series } from '../../../../shared/series.ts';
import { dailyHref } from '../../../lib/addresses.ts';
import { Gap } from '../Gap.tsx';
import { weeksOf } from './months.ts';

interface CalendarProps {
  series: Series;
  month: string;
  today: string;
  games: Summary[];
}

/** One month of one daily. */
export function Calendar({ series, month, today, games }: CalendarProps): JSX.Element {
  const byDay = gamesByDay(games);
  const { current, gap } = daysInARow(games, numberIn(series, today));
  return (
    <section class="calendar">
      <h2>
        {series.name} {current > 0 && <span>{HISTORY_TEXT.daysInARow(current)}</span>}
      </h2>
      <table aria-label={`${series.name}, ${ARCHIVE_TEXT.monthName(month)}`}>
        <thead>
          <tr>
            {ARCHIVE_TEXT.weekdays.map((name) => (
              <th key={name} scope="col" abbr={name}>
                {name.slice(0, 2)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr key={week.join()}>
              {week.map((date, at) => (
                <td key={at}>
                  {date && (
                    <Day series={series} date={date} today={today} game={byDay.get(numberIn(series, date))} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Gap series={series} gap={gap} />
    </section>
  );
}

interface DayProps extends Pick<CalendarProps, 'series' | 'today'> {
  date: string;
  game: Summary | undefined;
}

function Day({ series, date, today, game }: DayProps): JSX.Element {
  const number = Number(date.slice(8));
  if ((date > today || date < series.start) && !game) return <span class="day">{number}</span>;
  const look = game?.outcome === 'won' && game.late ? 'late' : (game?.outcome ?? 'unplayed');
  return (
    <a
      class="day"
      href={dailyHref(series, date === today ? undefined : date)}
      data-outcome={look}
      aria-current={date === today ? 'date' : undefined}
      aria-label={`${dayAndMonth(date)}, ${PLAY_TEXT.number(numberIn(series, date))}: ${LOOK_NAMES[look]}`}
    >
      {number}
      <i data-sign={game && OUTCOME_SIGNS[game.outcome]} />
    </a>
  );
}
