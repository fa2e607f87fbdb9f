import type { JSX } from 'preact';
import { HISTORY_TEXT, LOOK_NAMES, ARCHIVE_TEXT as TEXT } from '#text/history.ts';
import { dailiesIn } from '../../../../shared/series.ts';
import { WordsChoice } from '../../../game/WordsChoice.tsx';
import { Cell } from '../../../lib/cell.ts';
import { today } from '../../../lib/today.ts';
import { inWordLanguage } from '../../../storage/languages.ts';
import { settings } from '../../../storage/settings.ts';
import { Page } from '../../../ui/Page.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { Pager } from '../Pager.tsx';
import { OUTCOME_SIGNS } from '../signs.ts';
import { useSummaries } from '../use-summaries.ts';
import { Calendar } from './Calendar.tsx';
import { monthsUpTo } from './months.ts';
import '../outcome.css';
import './archive.css';

/** Outlives the screen, so that coming back from a puzzle finds the same month. */
const monthsBack = new Cell(0);

export function ArchiveScreen(): JSX.Element {
  useCell(settings);
  const now = useCell(today);
  const { summaries, isBlocked } = useSummaries() ?? {};
  const months = monthsUpTo(now);
  const at = Math.max(0, months.length - 1 - useCell(monthsBack));
  const month = months[at] as string;
  const show = (index: number): void => {
    monthsBack.value = months.length - 1 - index;
  };

  return (
    <Page title={TEXT.title} lead={TEXT.lead}>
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
            {dailiesIn(inWordLanguage()).map((series) => (
              <Calendar
                key={series.id}
                series={series}
                month={month}
                today={now}
                games={summaries.filter((game) => game.series === series.id)}
              />
            ))}
          </div>
          <Key />
          <WordsChoice />
          <p class="help">{HISTORY_TEXT.grace}</p>
        </>
      )}
    </Page>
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
