import type { JSX } from 'preact';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { numeral, percent } from '#text/locale.ts';
import { streakIn } from '../../../../shared/history/days.ts';
import { type Figures, winRate } from '../../../../shared/history/figures.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import type { Series } from '../../../../shared/series.ts';
import { today } from '../../../lib/today.ts';
import { useCell } from '../../../ui/use-cell.ts';
import { Gap } from '../Gap.tsx';
import './headline.css';

interface HeadlineProps {
  figures: Figures;
  series: Series | undefined;
  /** Of every length, since days in a row takes no notice of that. */
  games: Summary[];
}

export function Headline({ figures, series, games }: HeadlineProps): JSX.Element {
  const now = useCell(today);
  const days = series && streakIn(series, games, now);
  const { played, won, winsInARow } = figures;
  return (
    <>
      <dl class="headline" aria-live="polite" aria-atomic="true">
        <Figure name={TEXT.played} value={played} />
        <Figure name={TEXT.winRate} value={played ? percent(winRate(figures)) : '–'} note={TEXT.wins(won)} />
        <Figure name={TEXT.winsInARow} value={winsInARow.current} note={TEXT.best(winsInARow.best)} />
        {days && <Figure name={TEXT.daysInARow} value={days.current} note={TEXT.best(days.best)} />}
      </dl>
      {days && <Gap series={series} gap={days.gap} />}
    </>
  );
}

export function Figure({
  name,
  value,
  note,
}: {
  name: string;
  value: number | string;
  note?: string;
}): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="figure">{typeof value === 'number' ? numeral(value) : value}</dd>
      {note && <dd>{note}</dd>}
    </div>
  );
}
