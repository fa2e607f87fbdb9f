import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HISTORY_TEXT as TEXT } from '#text/history.ts';
import { OWN_DAILY_TEXT } from '#text/own-daily.ts';
import { addDays, nextLocalMidnight } from '../../../shared/calendar.ts';
import { phaseOn } from '../../../shared/own-series.ts';
import type { Series } from '../../../shared/series.ts';
import { now } from '../../lib/clock.ts';
import { today } from '../../lib/today.ts';
import { useCell } from '../../ui/use-cell.ts';

function minutesToMidnight(): number {
  const time = now();
  return Math.ceil((nextLocalMidnight(time).getTime() - time.getTime()) / 60_000);
}

/** In minutes, since ticking seconds would pull the eye from the result. */
export function Countdown({ series }: { series?: Series | undefined }): JSX.Element {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(minutesToMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  const date = useCell(today);
  if (series && phaseOn(series, addDays(date, 1)) === 'over')
    return <span>{phaseOn(series, date) === 'over' ? OWN_DAILY_TEXT.isOver : OWN_DAILY_TEXT.lastDay}</span>;
  return <span role="timer">{TEXT.nextIn(Math.floor(minutes / 60), minutes % 60)}</span>;
}
