// What the screen needs of each reading. Long results are strings, which cost little to pass between threads.
import type { LanguageCode } from '../../../shared/game/language.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { lineOf, MAX_CLUE, packEntries, unpackEntries } from '../../../shared/lists/entries.ts';
import { oddEntries } from '../../../shared/lists/odd.ts';
import { countWords } from '../../../shared/lists/pool.ts';
import { type Chosen, type Reading, readList } from '../../../shared/lists/read.ts';
import type { Separator } from '../../../shared/lists/rows.ts';
import { separatorsIn } from '../../../shared/lists/separator.ts';
import { decode, type FileFault, type Sheet } from './decode.ts';
import { explainSkip } from './explain.ts';

const SHOWN = 100;
/** Nobody checks a longer list by eye. */
const CHECKED = 200;

export interface ReadJob {
  source: { bytes: Uint8Array; name: string } | Sheet[];
  chosen: Chosen;
  /** The sheet that `chosen` is about. */
  sheet?: string | undefined;
  /** The packed entries of the list that is being added to. */
  known: string;
  /** The language to read it in, unless its letters say otherwise. */
  usual: LanguageCode;
}

export interface Preview extends Omit<Reading, 'entries' | 'skipped'> {
  /** Names this reading, also once the text has been added to. */
  id: string;
  /** Only where several sheets hold something. */
  sheet: string | undefined;
  /** Packed. */
  entries: string;
  /** The lines of `entries` that are worth a second look. */
  odd: string[];
  /** A line each, as `skippedIn` reads them. */
  skipped: string;
  /** How many entries suit Guess the Word. */
  words: number;
  /** Those that the text could be cut at instead. */
  separators: Separator[];
}

function separatorsOf(text: string): Separator[] {
  const lines = text
    .trimStart()
    .slice(0, 5000)
    .split(/[\r\n]+/);
  const spaces: Separator[] = lines.some((line) => /\S \S/.test(line)) ? ['space'] : [];
  return [...new Set(lines.flatMap(separatorsIn)), ...spaces];
}

function previewOf(reading: Reading, sheet: string | undefined, separators: Separator[]): Preview {
  const entries = packEntries(reading.entries);
  const skipped = reading.skipped.map(({ line, reason, after, text, clue = '' }) => {
    // A long file may repeat one word millions of times.
    if (!clue && /^\w{1,80}$/.test(text)) return [line, explainSkip(reason), after, text].join('\t');
    const source = {
      text: shortened(oneLine(text.slice(0, 9 * SHOWN)), SHOWN),
      clue: shortened(clue, MAX_CLUE),
    };
    return `${line}\t${explainSkip(reason)}\t${after}\t${lineOf(source)}`;
  });
  return {
    ...reading,
    id: JSON.stringify([sheet, reading.layout]),
    sheet,
    separators,
    entries,
    odd: oddEntries(reading.entries.slice(0, CHECKED)).map(lineOf),
    skipped: skipped.join('\n'),
    words: countWords({ entries, language: reading.language }),
  };
}

/** Every plausible reading of every sheet: at least one. */
export function previews({ source, chosen, sheet, known, usual }: ReadJob): Preview[] | FileFault {
  const decoded = 'bytes' in source ? decode(source.bytes, source.name) : '';
  if (typeof decoded !== 'string') return decoded;
  const filled = 'bytes' in source ? [] : source.filter(({ text }) => /\p{L}/u.test(text));
  return (filled.length > 0 ? filled : [{ name: '', text: decoded }]).flatMap(({ name, text }) => {
    const own = filled.length > 1 ? name : undefined;
    const readings = readList(
      text,
      own === sheet ? chosen : { language: chosen.language },
      unpackEntries(known),
      usual,
    );
    return readings.map((reading) => previewOf(reading, own, separatorsOf(text)));
  });
}
