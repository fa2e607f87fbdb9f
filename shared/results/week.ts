import { type Message, writeMessage } from './message.ts';

/**
 * A daily's message, in `room` characters if it can be. The oldest days give up their moves first. Every day's
 * outcome stays, so that a table has no hole, and so do the moves of the latest day, which comes last.
 */
export function writeWeek({ results, ...message }: Message, room: number): string {
  for (let bare = 0; ; bare++) {
    const told = results.map((result, at) => (at < bare ? { ...result, sealed: undefined } : result));
    const text = writeMessage({ ...message, results: told });
    if (text.length <= room || bare >= results.length - 1) return text;
  }
}
