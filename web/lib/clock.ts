// The device's clock, unless the worker has shown its date to be wrong.
import { isDateSomewhere, localDate } from '../../shared/calendar.ts';
import { Cell } from './cell.ts';

/** A time, and the date on the player's calendar then. */
export interface Moment {
  at: number;
  on: string;
}

/** The worker's time at its latest reply, and what to add to the device's: nothing while its date is right. */
export const heard = new Cell<{ time: number; offset: number } | undefined>(undefined);

export function hearTime(time: number): void {
  // A wrong time zone with the right date does no harm.
  if (time)
    heard.value = { time, offset: isDateSomewhere(localDate(new Date()), time) ? 0 : time - Date.now() };
}

export function now(): Date {
  const device = Date.now();
  const { time = 0, offset = 0 } = heard.value ?? {};
  // A clock that has been put right since is nearer the worker's time without the offset.
  return new Date(Math.abs(device + offset - time) < Math.abs(device - time) ? device + offset : device);
}

export const momentOf = (time: Date): Moment => ({ at: time.getTime(), on: localDate(time) });
