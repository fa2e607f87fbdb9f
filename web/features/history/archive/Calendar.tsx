import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { ARCHIVE_TEXT, HISTORY_TEXT, LOOK_NAMES } from '#text/history.ts';
import { dayAndMonth, weekday } from '#text/locale.ts';
import { OWN_DAILY_TEXT } from '#text/own-daily.ts';
import { addDays } from '../../../../shared/calendar.ts';
import { gamesByDay, streakIn } from '../../../../shared/history/days.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { phaseOn } from '../../../../shared/own-series.ts';
import { numberIn, type Series } from '../../../../shared/series.ts';
import { tableHref } from '../../../game/daily/addresses.ts';
import { seriesName } from '../../../game/series-name.ts';
import { dailyHref } from '../../../lib/addresses.ts';
import { EmbedCode } from '../../../ui/EmbedCode.tsx';
import { Gap } from '../Gap.tsx';
import { OUTCOME_SIGNS } from '../signs.ts';
import { weeksOf } from './months.ts';

/** Any week from a Monday, for the names of its days. */
const WEEK = Array.from({ length: 7 }, (_, at) => addDays('2024-01-01', at));

interface CalendarProps {
  series: Series;
  month: string;
  today: string;
  games: Summary[];
  /** What its embed code opens. */
  embeds: string;
}

/** One month of one daily. */
export function Calendar({ series, month, today, games, embeds }: CalendarProps): JSX.Element {
  const byDay = gamesByDay(games);
  const { current, gap } = streakIn(series, games, today);
  return (
    <section class="calendar">
      <h2>
        <bdi>{seriesName(series)}</bdi> {current > 0 && <span>{HISTORY_TEXT.daysInARow(current)}</span>}
      </h2>
      <table aria-label={`${seriesName(series)}, ${ARCHIVE_TEXT.monthName(month)}`}>
        <thead>
          <tr>
            {WEEK.map((date) => (
              <th key={date} scope="col" abbr={weekday(date)}>
                {ARCHIVE_TEXT.weekday(date)}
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
      <div class="calendar-ways">
        <a class="button" href={tableHref(series.id)}>
          {OWN_DAILY_TEXT.table}
        </a>
        <EmbedCode href={embeds} title={seriesName(series)} />
      </div>
    </section>
  );
}

interface DayProps extends Pick<CalendarProps, 'series' | 'today'> {
  date: string;
  game: Summary | undefined;
}

function Day({ series, date, today, game }: DayProps): JSX.Element {
  const number = Number(date.slice(8));
  if ((date > today || phaseOn(series, date) !== 'running') && !game)
    return <span class="day">{number}</span>;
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
