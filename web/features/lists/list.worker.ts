// Reads and writes lists off the page's thread. Long results go back as strings, which cost little to pass.

import type { LanguageCode } from '../../../shared/game/language.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { packEntries, unpackEntries } from '../../../shared/lists/entries.ts';
import { countWords } from '../../../shared/lists/pool.ts';
import { type Chosen, type Reading, readList } from '../../../shared/lists/read.ts';
import { writeList } from '../../../shared/lists/write.ts';
import { decode, type FileFault } from './decode.ts';
import { explainSkip } from './explain.ts';

const SHOWN = 100;

export interface ReadJob {
  file: File;
  chosen: Chosen;
  /** The packed entries of the list that is being added to. */
  known: string;
  /** The language to read it in, unless its letters say otherwise. */
  usual: LanguageCode;
}

export interface Preview extends Omit<Reading, 'entries' | 'skipped'> {
  /** Packed. */
  entries: string;
  /** A line each: its number, its text and the reason, with tabs between. */
  skipped: string;
  counts: { entries: number; words: number; skipped: number };
}

async function preview({ file, chosen, known, usual }: ReadJob): Promise<Preview | FileFault> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { code: 'not-opened' };
  const text = decode(new Uint8Array(bytes), file.name);
  if (typeof text !== 'string') return text;
  const reading = readList(text, chosen, unpackEntries(known), usual);
  const entries = packEntries(reading.entries);
  const skipped = reading.skipped.map(
    ({ line, text, reason }) => `${line}\t${shortened(oneLine(text), SHOWN)}\t${explainSkip(reason)}`,
  );
  const counts = {
    entries: reading.entries.length,
    words: countWords({ entries, language: reading.language }),
    skipped: skipped.length,
  };
  return { ...reading, entries, skipped: skipped.join('\n'), counts };
}

const csvOf = (packed: string): Blob => new Blob([writeList(unpackEntries(packed))], { type: 'text/csv' });

addEventListener('message', ({ data }: MessageEvent<ReadJob | string>) => {
  if (typeof data === 'string') postMessage(csvOf(data));
  else preview(data).then((result) => postMessage(result), reportError);
});
