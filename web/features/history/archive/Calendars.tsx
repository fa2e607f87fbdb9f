import type { JSX } from 'preact';
import { HISTORY_TEXT, LOOK_NAMES, ARCHIVE_TEXT as TEXT } from '#text/history.ts';
import type { Series } from '../../../../shared/series.ts';
import { Cell } from '../../../lib/cell.ts';
import { route } from '../../../lib/route.ts';
import { today } from '../../../lib/today.ts';
import { Pager } from '../../../ui/Pager.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { OUTCOME_SIGNS } from '../signs.ts';
import { useSummaries } from '../use-summaries.ts';
import { Calendar } from './Calendar.tsx';
import '../outcome.css';
import './archive.css';

/** By address. It outlives the screen, so that coming back from a puzzle finds the same month. */
const monthsBack = new Cell<Record<string, number>>({});

interface CalendarsProps {
  dailies: Series[];
  months: string[];
  embedOf(series: Series): string;
}

/** A month of each of these dailies, and the way to the other months. */
export function Calendars({ dailies, months, embedOf }: CalendarsProps): JSX.Element {
  const now = useCell(today);
  const { summaries, isBlocked } = useSummaries() ?? {};
  const at = Math.max(0, months.length - 1 - (useCell(monthsBack)[route.value] ?? 0));
  const month = months[at] as string;
  const show = (index: number): void => {
    monthsBack.value = { ...monthsBack.value, [route.value]: months.length - 1 - index };
  };

  return (
    <>
      {isBlocked && <p class="aside">{HISTORY_TEXT.blocked}</p>}
      <Pager at={at} count={months.length} back={TEXT.earlier} forward={TEXT.later} onChange={show}>
        <select
          class="month"
          aria-label={TEXT.month}
          value={month}
          onChange={({ currentTarget }) => show(currentTarget.selectedIndex)}
        >
          {months.map((each) => (
            <option key={each} value={each}>
              {TEXT.monthName(each)}
            </option>
          ))}
        </select>
      </Pager>
      <p class="spoken" role="status">
        {TEXT.monthName(month)}
      </p>
      {summaries && (
        <>
          <div class="calendars">
            {dailies.map((series) => (
              <Calendar
                key={series.id}
                series={series}
                month={month}
                today={now}
                games={summaries.filter((game) => game.series === series.id)}
                embeds={embedOf(series)}
              />
            ))}
          </div>
          <Key />
          <p class="help">{HISTORY_TEXT.grace}</p>
        </>
      )}
    </>
  );
}

function Key(): JSX.Element {
  return (
    <ul class="calendar-key" aria-label={TEXT.key}>
      {(['won', 'late', 'lost', 'left'] as const).map((look) => (
        <li key={look}>
          <span class="outcome-sign" data-outcome={look} aria-hidden="true">
            {OUTCOME_SIGNS[look === 'late' ? 'won' : look]}
          </span>
          {LOOK_NAMES[look]}
        </li>
      ))}
    </ul>
  );
}
