import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { IMPORT_TEXT as TEXT } from '#text/lists.ts';
import { countEntries } from '../../../shared/lists/entries.ts';

interface PagedTableProps {
  caption: string;
  /** The last holds the controls. */
  columns: string[];
  /** A line for each row. */
  lines: string;
  /** Rows on a page. */
  size: number;
  look?: string;
  help?: string;
  draw(line: string): JSX.Element;
}

/** Draws one page only, so that it is as quick with 300,000 rows as with 30. */
export function PagedTable({
  caption,
  columns,
  lines,
  size,
  look,
  help,
  draw,
}: PagedTableProps): JSX.Element | null {
  const pages = useMemo(() => Math.ceil(countEntries(lines) / size), [lines]);
  const [wanted, setWanted] = useState(1);
  const page = Math.max(1, Math.min(wanted, pages));
  const rows = useMemo(() => lines.split('\n', page * size).slice((page - 1) * size), [lines, page]);
  if (pages === 0) return null;

  // Not `disabled`, which would drop the focus on the last page.
  const turn = (label: string, to: number): JSX.Element => (
    <button type="button" class="link" aria-disabled={to < 1 || to > pages} onClick={() => setWanted(to)}>
      {label}
    </button>
  );
  return (
    <div class={`list-table ${look ?? ''}`}>
      <table>
        <caption>
          {caption} {help && <span class="help">{help}</span>}
        </caption>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={column}>{at < columns.length - 1 ? column : <span class="spoken">{column}</span>}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(draw)}</tbody>
      </table>
      {pages > 1 && (
        <nav aria-label={TEXT.pagesOf(caption)}>
          {turn(TEXT.previous, page - 1)}
          <label>
            {TEXT.page}{' '}
            <input
              type="number"
              value={page}
              // An unknown form, so that Enter here does not save the list.
              form="none"
              onChange={({ currentTarget }) => setWanted(Math.round(currentTarget.valueAsNumber) || 1)}
            />{' '}
            {TEXT.pageOf(pages)}
          </label>
          {turn(TEXT.next, page + 1)}
        </nav>
      )}
    </div>
  );
}
