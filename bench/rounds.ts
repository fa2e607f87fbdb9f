// What the page does to make a round: reading a list, drawing from it, searching it, and the QR code.
import { encode } from 'uqr';
import { MAX_ENTRIES } from '../shared/links/limits.ts';
import { packEntries, unpackEntries } from '../shared/lists/entries.ts';
import { drawn, matching } from '../web/features/friends/set/choosing.ts';
import type { Row } from './row.ts';
import { ms, quantile } from './slow-page.ts';

const TARGET_MS = 200;

function rowOf(what, work): Row {
  const times = Array.from({ length: 5 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  const time = quantile(times, 0.5);
  return { what, measured: `${ms(time)} of CPU`, target: `≤ ${TARGET_MS} ms`, met: time <= TARGET_MS };
}

function listRows(size): Row[] {
  const wordOf = (at) =>
    [...at.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
  const packed = packEntries(Array.from({ length: size }, (_, at) => ({ text: wordOf(at * 7919).join('') })));
  const entries = unpackEntries(packed);
  const list = `a list of ${size.toLocaleString('en')}`;
  return [
    rowOf(`Read ${list} and draw a round`, () =>
      drawn(unpackEntries(packed), { mode: 'classic' }, MAX_ENTRIES, Math.random),
    ),
    rowOf(`Search all of ${list}`, () => matching(entries, {}, 'not there', MAX_ENTRIES)),
  ];
}

export async function measure(): Promise<Row[]> {
  const codeRow = (length) =>
    rowOf(`Encode a QR code of ${length} characters`, () => encode('a-Z9'.repeat(length / 4)));
  return [...[30_000, 300_000].flatMap(listRows), ...[200, 2000].map(codeRow)];
}
