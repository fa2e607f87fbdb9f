import { type Fault, type Message, readMessage } from './message.ts';

/** Where mail has wrapped a line, and perhaps quoted the next. */
const WRAP = /[= ]?\r?\n[>\s]*/g;
/** `#/r/`, which may be wrapped too. Mail filters pass an address on inside one of their own, percent-encoded. */
const START = new RegExp(['(?:#|%23)', '(?:/|%2[Ff])', 'r', '(?:/|%2[Ff])'].join(`(?:${WRAP.source})?`));

/** Every result link in a text, in order and with repeats, and the fault of each that cannot be read. */
export function findResults(text: string): { messages: Message[]; faults: Fault[] } {
  const messages: Message[] = [];
  const faults: Fault[] = [];
  for (const piece of text.split(START).slice(1)) {
    const read = readMessage(piece);
    const mended = read === 'cut-short' ? readMessage(piece.replace(WRAP, '')) : read;
    if (typeof mended !== 'string') messages.push(mended);
    // If joining lines gave nothing whole, the next line was no part of the link.
    else faults.push(mended === 'newer' ? mended : (read as Fault));
  }
  return { messages, faults };
}
