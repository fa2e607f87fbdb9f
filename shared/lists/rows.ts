import { withoutMarker } from './cells.ts';
import { parseCsv } from './csv.ts';

/** A line that is not empty, or several where a quoted cell runs over them. Cells are not trimmed. */
export interface Row {
  line: number;
  cells: string[];
}

/** These part any number of cells, by the rules of CSV. */
export const DELIMITERS = { tab: '\t', semicolon: ';', bar: '|', comma: ',' } as const;

const NOT_IN_TEXT = '\0';

/**
 * These part an entry from its clue, once in a line; but a line may have any number of gaps.
 * A match may begin with the entry's last letter, as Safari 15 cannot look behind.
 */
export const JOINTS = {
  dash: /\s(?:--?|[–—])(?:\s|$)|\p{L}-\s|—/u,
  colon: /:\s|\p{L}:(?=\p{L})/u,
  equals: /=>?/,
  bracket: /\s\((?=[^()]*\)$)/,
  gap: / {3,}/,
} as const;

export type Delimiter = keyof typeof DELIMITERS;
type Joint = keyof typeof JOINTS;
export type Separator = Delimiter | Joint | 'space';

export const isDelimiter = (separator?: Separator): separator is Delimiter =>
  separator !== undefined && separator in DELIMITERS;

export const isFilled = (cell: string | undefined): cell is string =>
  cell !== undefined && /[^\s"]/.test(cell);

export const filledCells = ({ cells }: Row): string[] => cells.filter(isFilled).map((cell) => cell.trim());

/** The row on one line, to show to the player. */
export const textOf = (row: Row): string => filledCells(row).join(', ');

function splitAtJoint(line: string, joint: Joint): string[] {
  const text = line.trim();
  if (joint === 'gap') return text.split(JOINTS.gap);
  const rest = withoutMarker(text);
  const found = JOINTS[joint].exec(rest);
  if (!found) return [text];
  const at = text.length - rest.length + found.index;
  const [letter = ''] = /^\p{L}/u.exec(found[0]) ?? [];
  return [text.slice(0, at) + letter, text.slice(at + found[0].length, joint === 'bracket' ? -1 : undefined)];
}

function splitLines(text: string, separator: Separator | undefined): string[][] {
  if (isDelimiter(separator)) return parseCsv(text, DELIMITERS[separator]);
  // A spreadsheet's single column has quoted cells too.
  if (!separator) return parseCsv(text, NOT_IN_TEXT);
  return text
    .split('\n')
    .map((line) => (separator === 'space' ? line.trim().split(/\s+/) : splitAtJoint(line, separator)));
}

/** The text's line ends must be `\n`. With no separator, each line is one cell. */
export function rowsOf(text: string, separator?: Separator): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const cells of splitLines(text, separator)) {
    if (cells.some(isFilled)) rows.push({ line, cells });
    line++;
    for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
  }
  return rows;
}
