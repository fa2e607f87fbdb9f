import { localDate, nextLocalMidnight } from '../../shared/calendar.ts';
import { FIRST_DAILY } from '../../shared/series.ts';
import { Cell } from './cell.ts';
import { heard, now } from './clock.ts';
import { notifyWhile } from './notice.ts';

/** The date on the player's calendar. */
export const today = new Cell(FIRST_DAILY);

let timer: number | undefined;

function refresh(): void {
  const time = now();
  const date = localDate(time);
  const isTooEarly = date < FIRST_DAILY;
  today.value = isTooEarly ? FIRST_DAILY : date;
  notifyWhile(isTooEarly, 'clockTooEarly');
  notifyWhile(date !== localDate(new Date()), 'wrongClock');
  clearTimeout(timer);
  timer = window.setTimeout(refresh, nextLocalMidnight(time).getTime() - time.getTime());
}

refresh();
heard.subscribe(refresh);
// Timers stand still while a device sleeps.
document.addEventListener('visibilitychange', refresh);
addEventListener('focus', refresh);
