// The separators, and lines cut into cells by one of them.
import { withoutMarker } from './cells.ts';
import { parseCsv } from './csv.ts';
import type { Line } from './lines.ts';

/** Cells are not trimmed. */
export interface Row extends Line {
  cells: string[];
}

/** These part any number of cells, by the rules of CSV. */
export const DELIMITERS = { tab: '\t', semicolon: ';', bar: '|', comma: ',' } as const;

/** These part an entry from its clue. A match may begin with the entry's last letter, as Safari 15 cannot look behind. */
export const JOINTS = {
  dash: /\s(?:--?>?|[–—→])(?:\s|$)|\p{L}[-–]\s|\s[-–](?=\p{L}+\s)|—/u,
  equals: /=>?/,
  colon: /:\s|\p{L}:(?=\p{L})/u,
  bracket: /\s[([](?=[^()[\]]{1,999}[)\]]\.?$)/,
  stop: /\p{L}{2}\.\s(?=\s*\S+\s+\S)|\?\s/u,
  /** Any other: a hyphen, an arrow, a row of dots. */
  sign: /\s{0,9}(?:[^\p{L}\p{M}\p{N}\s'’.,!?"()]{1,9}|\.[.\s]{2,199})\s{0,9}(?=[\p{L}\d])/u,
} as const;

/** These part any number of cells, and know no quoting. */
export const SPACERS = { slash: /\s?\/\s?|\s·\s/, gap: /\s{2,}/, space: /\s+/ } as const;

export type Joint = keyof typeof JOINTS;
/** With `line`, each clue is on the line below its entry. */
export type Separator = keyof typeof DELIMITERS | Joint | keyof typeof SPACERS | 'line';

export const isIn = <T extends object>(table: T, key: unknown): key is keyof T => String(key) in table;

export const isFilled = (cell: string | undefined): cell is string =>
  cell !== undefined && /[^\s"]/.test(cell);

export const filledCells = ({ cells }: Row): string[] => cells.filter(isFilled).map((cell) => cell.trim());

/** The filled cells of each column, up to the 26th. */
export const columnsOf = (rows: readonly Row[]): string[][] =>
  Array.from({ length: 26 }, (_, at) => rows.flatMap(({ cells }) => cells[at]?.trim() || []));

const lettersIn = (match: string): string => match.replace(/[^\p{L}?]/gu, '');

/** Cuts once, at the first of these joints that the text has. People mix them in one list. */
export function cutAt(whole: string, first?: Joint): string[] {
  const text = whole.trim();
  const rest = withoutMarker(text);
  for (const joint of [first ?? 'dash', 'dash', 'equals', 'colon', 'bracket'] as const) {
    const found = JOINTS[joint].exec(rest);
    if (!found || !(found.index || lettersIn(found[0]))) continue;
    const at = text.length - rest.length + found.index;
    const [entry, clue] = [text.slice(0, at) + lettersIn(found[0]), text.slice(at + found[0].length)];
    return [entry, joint === 'bracket' ? clue.replace(/[)\]]\.?$/, '') : clue];
  }
  return [text];
}

/** A joint parts a line once, unless the line holds `several` entries. */
export function rowsOf(lines: readonly Line[], separator?: Separator, several = false): Row[] {
  const texts = lines.map(({ text }) => text);
  const table = isIn(DELIMITERS, separator) ? parseCsv(texts, DELIMITERS[separator]) : [];
  const everyJoint = isIn(JOINTS, separator) && several && new RegExp(JOINTS[separator], 'gu');
  const cut = (text: string): string[] => {
    if (everyJoint) return text.replace(everyJoint, (match) => `${lettersIn(match)}\n`).split('\n');
    if (isIn(JOINTS, separator)) return cutAt(text, separator);
    return isIn(SPACERS, separator) ? text.trim().split(SPACERS[separator]) : [text];
  };
  if (separator === 'line')
    return lines.flatMap((each, at) => (at % 2 ? [] : { ...each, cells: texts.slice(at, at + 2) }));
  return lines.map(({ line, text }, at) => ({ line, text, cells: table[at] ?? cut(text) }));
}
