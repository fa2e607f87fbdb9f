import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { LINK_TEXT } from '#text/friends.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { clueCell } from '../../../../shared/lists/cells.ts';
import { formatCsv } from '../../../../shared/lists/csv.ts';
import { spendingOf } from '../../../game/spending.ts';
import type { Register } from './register.ts';

/** Neither a formula nor, like "007" or "3/4", a number or a date. */
const asText = (text: string): string => clueCell(text).replace(/^(?=[^\p{L}']|(true|false)$)/iu, "'");

/** A row for each pupil: her totals, and then three cells for each word. */
export function csvOf({ mode }: Round, { rows, columns }: Register): string {
  const parts = [TEXT.result, LINK_TEXT.spent[spendingOf(mode)], TEXT.hints];
  const head = [
    ...[TEXT.pupil, TEXT.solved, TEXT.played, TEXT.hints],
    ...columns.flatMap(({ secret }) => parts.map((part) => asText(`${secret}: ${part}`))),
  ];
  const body = rows.map(({ label, solved, played, hints, cells }) => [
    asText(label),
    ...[solved, played, hints].map(String),
    ...cells.flatMap((cell) =>
      cell ? [TEXT.outcomes[cell.outcome], String(cell.spent), String(cell.hints)] : ['', '', ''],
    ),
  ]);
  // Without the byte-order mark, Excel garbles accents.
  return `\ufeff${formatCsv([head, ...body])}\r\n`;
}
