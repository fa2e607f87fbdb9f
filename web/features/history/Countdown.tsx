import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HISTORY_TEXT as TEXT } from '#text/history.ts';
import { nextLocalMidnight } from '../../../shared/calendar.ts';
import { now } from '../../lib/clock.ts';

function minutesToMidnight(): number {
  const time = now();
  return Math.ceil((nextLocalMidnight(time).getTime() - time.getTime()) / 60_000);
}

/** In minutes, since ticking seconds would pull the eye from the result. */
export function Countdown(): JSX.Element {
  const [minutes, setMinutes] = useState(minutesToMidnight);
  useEffect(() => {
    const timer = setInterval(() => setMinutes(minutesToMidnight()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span role="timer">{TEXT.nextIn(Math.floor(minutes / 60), minutes % 60)}</span>;
}
